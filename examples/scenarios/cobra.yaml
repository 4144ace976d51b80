# The factors and tables are this project's own. docs/scenarios.md explains every key.
format: 1
edition: 2
scenario: cobra
title: Cobra and Falaise, July 1944
about: 6 turns of breakout, with both armies in line and a pocket to close or escape
map: normandy
pace: turn
calendar: {start: 1944-07-25, days: 5}
options: [supply, air, zones]
start:
  turn: 1
  invaded: [seine-bay]
  held: [Barfleur, Cherbourg, St-Vaast, Valognes, Ste-Mère, Utah, Barneville, Omaha, La Haye, Carentan, Isigny,
    Gold, Juno, Sword, Bayeux, Tilly, Caen]

briefing:
  allied: |
    It is 25 July 1944. Seven weeks of hedgerow fighting have won you Cherbourg, St-Lô and Caen, and
    little else. The British and Canadians have drawn seven of the nine panzer divisions to the east.
    West of St-Lô the German line is a crust, and three American infantry divisions stand ready to
    break it, with the armour close behind.

    Bradley's plan was to bomb Panzer Lehr, pour through the gap to Coutances and Avranches, and turn
    east. You may follow it, or strike south from Caumont for Vire, or from Caen straight at Falaise,
    where the prize is greatest and so is the enemy. You are not strong enough to do all three at once.

    Every turn the Germans score for the towns that they still hold, so you must attack from the first
    phase. You cannot slip along a line that you are next to: make a hole at 3-1 or better, widen it,
    and send fresh units through. Write your orders so that the reserves are on the move before the
    hole is there.

    Towns score, but the German army is worth more. Units that are cut off from the map's southern and
    eastern edges for two turns are lost, and those that are beaten with your troops behind them cannot
    retreat. Falaise, Argentan and Chambois are the neck of the sack.

    Guard your own neck too. A spearhead without a path to the beaches is halved, and the town that it
    holds scores nothing. Caen and St-Lô score only for the Germans, and heavily. You have four air
    attacks. A third of them miss; the rest pin a stack that is trying to get away, and may destroy its
    best unit.
  german: |
    It is 25 July 1944. Your line runs unbroken from Lessay to the mouth of the Dives, but most of the
    panzers face the British south of Caen, and in the west worn-out divisions face fresh American ones.
    The line will break there. The game is in what you do about it.

    You score each turn for the towns that you hold, and the Allies for each that they take.
    Running for the Seine at once gives them the game. So does standing still: they score well for
    every division destroyed, and a division that is cut off for two turns is gone.

    The 2nd and 116th Panzer Divisions are in reserve. Send them west, and you may seal the breach, or
    cut off the spearheads as Hitler hoped to at Mortain. Send more after them, and the Canadians may
    break through to Falaise behind you. Or keep them all in the east, and strike at Caen, which is
    worth more to you than any other town.

    Give ground a hex at a time, from city to city and river to river; both double your defence. A
    unit that moves away as it is attacked is not fought, so a rearguard can often slip off. The enemy
    cannot slide past a unit that he is next to, so every other hex will do for a line. Counter-attack
    at 3-1 wherever a division has run ahead of its friends.

    Watch the road home. Supply comes from the southern and eastern edges of the map, and your
    reinforcements from the east. When the Americans turn the corner at Avranches, count the hexes to
    Falaise and Argentan, and leave in time.
notes: |
  What is simplified. A turn is five days, to 23 August. A counter is a division, with German factors
  cut to show seven weeks of losses; brigades, corps troops and the bocage are left out. Three fixed
  counters stand for all the troops who worked the beaches. The carpet bombing is an air attack like
  any other. Brittany and the swing through Le Mans lie off the map, so the American divisions that
  went there stay in play, and the pocket is tighter than it was. German reinforcements all enter
  from the east.

tables:
  stacking: {allied: 2, german: 2}
  areas:
    # The first row is the invasion's, which is past. The second serves every turn.
    seine-bay: [{total: 0}, {total: 3}]
  drops: {game: 0}
  raids: {turn: 1, game: 4}
  ports: {delay: 1, exempt: [Cherbourg]}
  supply-range: 20
  victory:
    last-turn: 6
    points:
      Périers: {allied: 1, german: 2}
      Coutances: {allied: 2, german: 2}
      Granville: {allied: 1, german: 1}
      Villedieu: {allied: 2, german: 1}
      Avranches: {allied: 2, german: 1}
      Vire: {allied: 2, german: 2}
      Mortain: {allied: 2, german: 1}
      Villers-Bocage: {allied: 1, german: 2}
      Thury-Harcourt: {allied: 1, german: 2}
      Condé: {allied: 2, german: 1}
      Flers: {allied: 2, german: 1}
      Domfront: {allied: 2, german: 1}
      Falaise: {allied: 4, german: 2}
      Argentan: {allied: 3, german: 1}
      Chambois: {allied: 3, german: 1}
      Caen: {allied: 0, german: 6}
      St-Lô: {allied: 0, german: 4}
    factor: {allied: 2, german: 3}
    levels: {marginal: 3, clear: 30, decisive: 70}
    sudden: 130

units:
  # US VIII Corps
  - {id: US79, name: US 79th Infantry Division, side: allied, kind: infantry, factors: 4-4-4, at: J10}
  - {id: US8, name: US 8th Infantry Division, side: allied, kind: infantry, factors: 4-4-4, at: J11}
  - {id: US90, name: US 90th Infantry Division, side: allied, kind: infantry, factors: 4-4-4, at: J12}
  - {id: US83, name: US 83rd Infantry Division, side: allied, kind: infantry, factors: 4-4-4, at: J12}
  - {id: US4A, name: US 4th Armored Division, side: allied, kind: armour, factors: 5-5-4, at: I11}
  - {id: US6A, name: US 6th Armored Division, side: allied, kind: armour, factors: 5-5-4, at: I10}
  # US VII Corps, massed for the breakout
  - {id: US9, name: US 9th Infantry Division, side: allied, kind: infantry, factors: 4-4-4, at: K13}
  - {id: US4, name: US 4th Infantry Division, side: allied, kind: infantry, factors: 4-4-4, at: K14}
  - {id: US30, name: US 30th Infantry Division, side: allied, kind: infantry, factors: 4-4-4, at: K14}
  - {id: US1, name: US 1st Infantry Division, side: allied, kind: infantry, factors: 4-4-4, at: J13}
  - {id: US3A, name: US 3rd Armored Division, side: allied, kind: armour, factors: 6-6-4, at: J13}
  - {id: US2A, name: US 2nd Armored Division, side: allied, kind: armour, factors: 6-6-4, at: J14}
  # US XIX and V Corps
  - {id: US35, name: US 35th Infantry Division, side: allied, kind: infantry, factors: 4-4-4, at: St-Lô}
  - {id: US29, name: US 29th Infantry Division, side: allied, kind: infantry, factors: 4-4-4, at: K16}
  - {id: US2, name: US 2nd Infantry Division, side: allied, kind: infantry, factors: 4-4-4, at: L17}
  - {id: US5, name: US 5th Infantry Division, side: allied, kind: infantry, factors: 4-4-4, at: Caumont}
  # British Second Army
  - {id: UK15, name: British 15th (Scottish) Division, side: allied, kind: infantry, factors: 4-4-4, at: Caumont}
  - {id: UK50, name: British 50th (Northumbrian) Division, side: allied, kind: infantry, factors: 4-4-4, at: L19}
  - {id: UK59, name: British 59th (Staffordshire) Division, side: allied, kind: infantry, factors: 4-4-4, at: L20}
  - {id: UK53, name: British 53rd (Welsh) Division, side: allied, kind: infantry, factors: 4-4-4, at: L21}
  - {id: UK43, name: British 43rd (Wessex) Division, side: allied, kind: infantry, factors: 4-4-4, at: L21}
  - {id: UK11A, name: British 11th Armoured Division, side: allied, kind: armour, factors: 5-5-4, at: K20}
  - {id: GDS, name: British Guards Armoured Division, side: allied, kind: armour, factors: 5-5-4, at: Caen}
  - {id: UK7A, name: British 7th Armoured Division, side: allied, kind: armour, factors: 5-5-4, at: K22}
  - {id: CA2, name: Canadian 2nd Infantry Division, side: allied, kind: infantry, factors: 4-4-4, at: L22}
  - {id: CA3, name: Canadian 3rd Infantry Division, side: allied, kind: infantry, factors: 4-4-4, at: L22}
  # First Canadian Army, east of the Orne
  - {id: UK49, name: British 49th (West Riding) Division, side: allied, kind: infantry, factors: 4-4-4, at: K23}
  - {id: UK3, name: British 3rd Infantry Division, side: allied, kind: infantry, factors: 4-4-4, at: K23}
  - {id: UK51, name: British 51st (Highland) Division, side: allied, kind: infantry, factors: 4-4-4, at: Ranville}
  - {id: 6AB, name: British 6th Airborne Division, side: allied, kind: parachute, factors: 3-3-3, at: Ranville}
  # The beach troops, who never move
  - {id: 1ESB, name: US 1st Engineer Special Brigade, side: allied, kind: infantry, factors: 0-2-0, at: Utah}
  - {id: 5ESB, name: US 5th Engineer Special Brigade, side: allied, kind: infantry, factors: 0-2-0, at: Omaha}
  - {id: 104BCH, name: British 104 Beach Sub-Area, side: allied, kind: infantry, factors: 0-2-0, at: Gold}
  # Still to land
  - {id: US28, name: US 28th Infantry Division, side: allied, kind: infantry, factors: 4-4-4, at: britain}
  - {id: US5A, name: US 5th Armored Division, side: allied, kind: armour, factors: 5-5-4, at: reserve, arrives: 2}
  - {id: CA4A, name: Canadian 4th Armoured Division, side: allied, kind: armour, factors: 5-5-4, at: reserve, arrives: 2}
  - {id: FR2A, name: French 2nd Armoured Division, side: allied, kind: armour, factors: 5-5-4, at: reserve, arrives: 3}
  - {id: PL1A, name: Polish 1st Armoured Division, side: allied, kind: armour, factors: 5-5-4, at: reserve, arrives: 3}
  - {id: US80, name: US 80th Infantry Division, side: allied, kind: infantry, factors: 4-4-4, at: reserve, arrives: 3}
  - {id: US7A, name: US 7th Armored Division, side: allied, kind: armour, factors: 5-5-4, at: reserve, arrives: 4}
  # Seventh Army
  - {id: GE243, name: 243rd Infantry Division, side: german, kind: infantry, factors: 1-2-3, at: Lessay}
  - {id: GE91, name: 91st Air Landing Division, side: german, kind: infantry, factors: 2-3-3, at: Périers}
  - {id: 2SS, name: 2nd SS Panzer Division, side: german, kind: armour, factors: 5-5-4, at: L12}
  - {id: 17SS, name: 17th SS Panzergrenadier Division, side: german, kind: armour, factors: 2-3-4, at: L13}
  - {id: 5FJ, name: 5th Parachute Division, side: german, kind: infantry, factors: 2-2-3, at: L14}
  - {id: LEHR, name: Panzer Lehr Division, side: german, kind: armour, factors: 2-2-4, at: L15}
  - {id: GE353, name: 353rd Infantry Division, side: german, kind: infantry, factors: 3-3-3, at: Coutances}
  - {id: GE275, name: 275th Infantry Division, side: german, kind: infantry, factors: 1-2-3, at: M15}
  - {id: GE352, name: 352nd Infantry Division, side: german, kind: infantry, factors: 1-2-3, at: M17}
  - {id: 3FJ, name: 3rd Parachute Division, side: german, kind: infantry, factors: 4-4-3, at: M18}
  # Panzer Group West
  - {id: GE326, name: 326th Infantry Division, side: german, kind: infantry, factors: 3-4-3, at: M19}
  - {id: GE276, name: 276th Infantry Division, side: german, kind: infantry, factors: 3-4-3, at: Villers-Bocage}
  - {id: GE277, name: 277th Infantry Division, side: german, kind: infantry, factors: 3-4-3, at: M21}
  - {id: 10SS, name: 10th SS Panzer Division, side: german, kind: armour, factors: 4-5-4, at: M21}
  - {id: GE271, name: 271st Infantry Division, side: german, kind: infantry, factors: 3-4-3, at: M22}
  - {id: GE272, name: 272nd Infantry Division, side: german, kind: infantry, factors: 2-3-3, at: M23}
  - {id: 9SS, name: 9th SS Panzer Division, side: german, kind: armour, factors: 5-5-4, at: N23}
  - {id: 1SS, name: 1st SS Panzer Division, side: german, kind: armour, factors: 6-6-4, at: M23}
  - {id: 12SS, name: 12th SS Panzer Division, side: german, kind: armour, factors: 4-4-4, at: L23}
  - {id: 21PZ, name: 21st Panzer Division, side: german, kind: armour, factors: 3-4-4, at: L24}
  - {id: GE346, name: 346th Infantry Division, side: german, kind: infantry, factors: 2-3-3, at: K24}
  - {id: GE711, name: 711th Infantry Division, side: german, kind: static, factors: 1-2-2, at: J23}
  # In reserve
  - {id: 2PZ, name: 2nd Panzer Division, side: german, kind: armour, factors: 5-5-4, at: O24}
  - {id: 116PZ, name: 116th Panzer Division, side: german, kind: armour, factors: 5-5-4, at: N25}
  # From the Fifteenth Army and the south
  - {id: GE363, name: 363rd Infantry Division, side: german, kind: infantry, factors: 3-4-3, at: reserve, arrives: 2}
  - {id: GE84, name: 84th Infantry Division, side: german, kind: infantry, factors: 3-4-3, at: reserve, arrives: 2}
  - {id: GE89, name: 89th Infantry Division, side: german, kind: infantry, factors: 3-4-3, at: reserve, arrives: 3}
  - {id: 9PZ, name: 9th Panzer Division, side: german, kind: armour, factors: 4-4-4, at: reserve, arrives: 3}
  - {id: GE331, name: 331st Infantry Division, side: german, kind: infantry, factors: 3-4-3, at: reserve, arrives: 4}
  - {id: GE85, name: 85th Infantry Division, side: german, kind: infantry, factors: 3-4-3, at: reserve, arrives: 4}
