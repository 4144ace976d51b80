# The factors and tables are this project's own. docs/scenarios.md explains every key.
format: 1
edition: 2
scenario: beachhead
title: Beachhead, June 1944
about: the game to learn with, 8 turns from the invasion to a lodgement and a port
map: normandy
pace: turn
calendar: {start: 1944-06-06, days: 3}
options: [supply, air, zones]

briefing:
  allied: |
    It is the eve of 6 June 1944. You have six assault divisions, three airborne divisions, and the
    first blow. By the end of the month you need a lodgement deep enough to hold an army, and a port
    to feed it.

    Choose your coast. Seine Bay takes the largest landing and the fastest build-up, but it is
    watched, Omaha is fortified, and the panzers are near. The West Cotentin is close to Cherbourg, the
    Côte Fleurie to Caen and Lisieux, and St-Michel Bay is almost bare; each of those takes fewer
    troops. Scout three, and look for beaches that are empty or held by a single regiment.

    An invader that is beaten is lost, so put two divisions on a defended beach, and drop
    parachutists next to it to join the attack, or to cut a town's garrison off. The Germans
    cannot move until phase 3. From turn 2 more divisions land on the beaches that you hold: move the
    first wave inland to make room, and never leave a beach open to a counter-attack.

    The Germans hold every town, and score for each until you take it, so waiting loses. Cherbourg is
    the great prize, and a fortress. Cut the peninsula, and in two turns its walls count for less; in
    four its garrison starves. Caen is next, and is easiest before more panzers come.

    Attack at 3-1 or better, with a unit behind the enemy so that he cannot retreat. A town that is
    too strong to storm can be surrounded: without a supply path it scores nothing, and after two
    turns its defenders are lost. The same is true of your own spearheads. Your losses count twice as much
    as his. You have only three air attacks: keep them for the panzers.
  german: |
    It is the eve of 6 June 1944, and the invasion will come on one of four coasts. Your coast
    defences are thin, and tied to their posts until the enemy is near. The 21st Panzer Division is at
    Caen, with the 12th SS and Panzer Lehr on their way; the infantry from Brittany has further to come.

    You need not throw the Allies into the sea. You score for every town that you keep, each turn, and
    for every Allied division that you destroy. But each town that you give up scores for them, and
    most for more than it did for you. An army that falls back to safety, or shuts itself up in a few
    towns, loses.

    In the set-up, decide which beaches to stiffen with the divisions behind the coast. Nothing of
    yours moves before phase 3 of turn 1, so a town that you leave empty may fall. Then
    bring up everything, and make a line. Cities and rivers double your defence, and the enemy cannot
    slip past a unit that he is next to, so a unit in every other hex will hold for a while.

    Keep the panzers together, and strike at 3-1 wherever a division stands alone: parachutists are
    the weakest. A beach that you retake stops his landings there, and may cut off all who depend on it.

    You must choose between Cherbourg and Caen. Cherbourg is worth most to him, and every turn that
    the road up the peninsula stays open delays its fall, but troops sent there may not come back. A
    town with no supply path to a home hex scores nothing, and its defenders starve in two turns.
notes: |
  What is simplified. A turn is three days. A counter is a division, apart from a few German
  regiments; brigades, commandos and naval guns are left out, as are the bocage, the floods and the
  storm of 19 June. The Allies landed only in Seine Bay, and the other coasts are might-have-beens.
  German units that marched from Brittany or from the Seine start on the map, as far off as makes
  them arrive about when they did. Later arrivals all enter from the east.

tables:
  stacking: {allied: 2, german: 2}
  areas:
    # The invasion's turn, then each turn after it.
    seine-bay: [{armour: 1, infantry: 6, parachute: 3}, {armour: 2, infantry: 3, parachute: 1, total: 4}]
    cotentin: [{armour: 0, infantry: 5, parachute: 3}, {armour: 1, infantry: 3, parachute: 1, total: 4}]
    cote-fleurie: [{armour: 1, infantry: 5, parachute: 3}, {armour: 2, infantry: 3, parachute: 1, total: 4}]
    st-michel: [{armour: 0, infantry: 4, parachute: 2}, {armour: 1, infantry: 2, parachute: 1, total: 3}]
  second-invasion: 4
  drops: {game: 1, range: 3, from-supply: true}
  raids: {turn: 1, game: 3}
  ports: {delay: 1, exempt: [Cherbourg]}
  siege: 2
  victory:
    last-turn: 8
    points:
      Cherbourg: {allied: 8, german: 1}
      Caen: {allied: 4, german: 2}
      St-Lô: {allied: 3, german: 1}
      Carentan: {allied: 4, german: 1}
      Bayeux: {allied: 3, german: 1}
      Valognes: {allied: 4, german: 1}
      Villers-Bocage: {allied: 1, german: 1}
      Coutances: {allied: 2, german: 1}
      Granville: {allied: 2, german: 1}
      Lisieux: {allied: 3, german: 1}
    factor: {allied: 2, german: 4}
    levels: {marginal: 3, clear: 25, decisive: 60}
    sudden: 130

units:
  # The assault
  - {id: US1, name: US 1st Infantry Division, side: allied, kind: infantry, factors: 4-4-4, at: britain}
  - {id: US4, name: US 4th Infantry Division, side: allied, kind: infantry, factors: 4-4-4, at: britain}
  - {id: US29, name: US 29th Infantry Division, side: allied, kind: infantry, factors: 4-4-4, at: britain}
  - {id: UK3, name: British 3rd Infantry Division, side: allied, kind: infantry, factors: 4-4-4, at: britain}
  - {id: UK50, name: British 50th (Northumbrian) Division, side: allied, kind: infantry, factors: 4-4-4, at: britain}
  - {id: CA3, name: Canadian 3rd Infantry Division, side: allied, kind: infantry, factors: 4-4-4, at: britain}
  - {id: 82AB, name: US 82nd Airborne Division, side: allied, kind: parachute, factors: 3-3-3, at: britain}
  - {id: 101AB, name: US 101st Airborne Division, side: allied, kind: parachute, factors: 3-3-3, at: britain}
  - {id: 6AB, name: British 6th Airborne Division, side: allied, kind: parachute, factors: 3-3-3, at: britain}
  # The follow-up, in about the order in which it landed
  - {id: US2, name: US 2nd Infantry Division, side: allied, kind: infantry, factors: 4-4-4, at: britain}
  - {id: US90, name: US 90th Infantry Division, side: allied, kind: infantry, factors: 4-4-4, at: britain}
  - {id: UK51, name: British 51st (Highland) Division, side: allied, kind: infantry, factors: 4-4-4, at: britain}
  - {id: UK7A, name: British 7th Armoured Division, side: allied, kind: armour, factors: 5-5-4, at: britain}
  - {id: US2A, name: US 2nd Armored Division, side: allied, kind: armour, factors: 5-5-4, at: britain}
  - {id: US9, name: US 9th Infantry Division, side: allied, kind: infantry, factors: 4-4-4, at: reserve, arrives: 3}
  - {id: UK49, name: British 49th (West Riding) Division, side: allied, kind: infantry, factors: 4-4-4, at: reserve, arrives: 3}
  - {id: UK11A, name: British 11th Armoured Division, side: allied, kind: armour, factors: 5-5-4, at: reserve, arrives: 4}
  - {id: US79, name: US 79th Infantry Division, side: allied, kind: infantry, factors: 4-4-4, at: reserve, arrives: 4}
  - {id: US30, name: US 30th Infantry Division, side: allied, kind: infantry, factors: 4-4-4, at: reserve, arrives: 4}
  - {id: UK15, name: British 15th (Scottish) Division, side: allied, kind: infantry, factors: 4-4-4, at: reserve, arrives: 5}
  - {id: UK43, name: British 43rd (Wessex) Division, side: allied, kind: infantry, factors: 4-4-4, at: reserve, arrives: 6}
  - {id: US3A, name: US 3rd Armored Division, side: allied, kind: armour, factors: 5-5-4, at: reserve, arrives: 7}
  - {id: US83, name: US 83rd Infantry Division, side: allied, kind: infantry, factors: 4-4-4, at: reserve, arrives: 7}
  # The coast defences
  - {id: CHER, name: Cherbourg fortress troops, side: german, kind: static, factors: 1-2-2, at: Cherbourg, garrison: 1}
  - {id: HAVRE, name: Le Havre fortress troops, side: german, kind: static, factors: 1-2-2, at: Le Havre, garrison: 2}
  - {id: GE709, name: 709th Infantry Division, side: german, kind: infantry, factors: 1-2-2, at: Valognes, garrison: 3, within: 1}
  - {id: GE243, name: 243rd Infantry Division, side: german, kind: static, factors: 1-2-2, at: H8, garrison: 5, within: 1}
  - {id: GR919, name: 919th Grenadier Regiment, side: german, kind: static, factors: 1-2-2, at: Utah, garrison: 2}
  - {id: GR726, name: 726th Grenadier Regiment, side: german, kind: static, factors: 1-2-2, at: Omaha, garrison: 2}
  - {id: GE716, name: 716th Infantry Division, side: german, kind: static, factors: 1-2-2, at: Juno, garrison: 2, within: 1}
  - {id: GR736, name: 736th Grenadier Regiment, side: german, kind: static, factors: 1-2-2, at: Sword, garrison: 2}
  - {id: GE711, name: 711th Infantry Division, side: german, kind: static, factors: 1-2-2, at: I24, garrison: 3, within: 1}
  # Behind the beaches
  - {id: GE352, name: 352nd Infantry Division, side: german, kind: infantry, factors: 3-3-3, at: J16, within: 2}
  - {id: GE91, name: 91st Air Landing Division, side: german, kind: infantry, factors: 2-3-3, at: G9, within: 2}
  - {id: 6FJR, name: 6th Parachute Regiment, side: german, kind: infantry, factors: 2-3-3, at: Carentan, within: 2}
  - {id: GR915, name: 915th Grenadier Regiment, side: german, kind: infantry, factors: 1-2-3, at: Bayeux, within: 2}
  - {id: 30SCH, name: 30th Mobile Brigade, side: german, kind: infantry, factors: 1-2-3, at: Coutances, within: 2}
  - {id: 21PZ, name: 21st Panzer Division, side: german, kind: armour, factors: 5-5-4, at: Caen, within: 2}
  # On their way from the Seine, Chartres, Brittany and the Loire
  - {id: GE346, name: 346th Infantry Division, side: german, kind: infantry, factors: 3-4-3, at: H27, within: 1}
  - {id: 12SS, name: 12th SS Panzer Division, side: german, kind: armour, factors: 6-6-4, at: L26, within: 1}
  - {id: LEHR, name: Panzer Lehr Division, side: german, kind: armour, factors: 6-6-4, at: R28, within: 1}
  - {id: GE77, name: 77th Infantry Division, side: german, kind: infantry, factors: 3-4-3, at: S17, within: 1}
  - {id: KG275, name: Battle group of the 275th Division, side: german, kind: infantry, factors: 2-3-3, at: T16, within: 1}
  - {id: 3FJ, name: 3rd Parachute Division, side: german, kind: infantry, factors: 4-5-3, at: U18, within: 1}
  - {id: 17SS, name: 17th SS Panzergrenadier Division, side: german, kind: armour, factors: 4-4-4, at: U22, within: 1}
  # Later
  - {id: 2PZ, name: 2nd Panzer Division, side: german, kind: armour, factors: 6-6-4, at: reserve, arrives: 2}
  - {id: 101SS, name: 101st SS Heavy Tank Battalion, side: german, kind: armour, factors: 3-2-4, at: reserve, arrives: 2}
  - {id: GE353, name: 353rd Infantry Division, side: german, kind: infantry, factors: 4-4-3, at: reserve, arrives: 3}
  - {id: 2SS, name: 2nd SS Panzer Division, side: german, kind: armour, factors: 6-6-4, at: reserve, arrives: 6}
  - {id: 9SS, name: 9th SS Panzer Division, side: german, kind: armour, factors: 5-5-4, at: reserve, arrives: 7}
  - {id: 10SS, name: 10th SS Panzer Division, side: german, kind: armour, factors: 5-5-4, at: reserve, arrives: 7}
