# The factors and tables are this project's own. docs/scenarios.md explains every key.
format: 1
edition: 2
scenario: liberation
title: Liberation, 1944 to 1945
about: the long game, 24 turns from the choice of coast to the Rhine
map: campaign
pace: turn
calendar: {start: 1944-06-06, days: 12}
options: [supply, sea, air, second-invasion, zones]

briefing:
  allied: |
    It is June 1944. You are to enter the continent, free France and the Low Countries, and reach the
    Rhine by the spring. The Germans score every turn for each great city and port that they keep, and
    you for each that you free, so the game is a race as well as a war.

    First choose your coast. Normandy has the fastest build-up. The Pas de Calais and Le Havre take
    nearly as many and are nearer Germany, but the Fifteenth Army waits there. Brittany, Biscay and
    the south are weakly held, but far away, and the North Sea coast takes only a trickle.
    From turn 6 you may invade a second time, as the Allies did in Provence.

    Then win the build-up. The panzers will be upon you within two turns, so hold your beaches, and
    widen the lodgement until the follow-up divisions have room. Beaches feed only so many. A port
    serves two turns after it falls, and only if you have a supply path from it to a beach, so there is
    nothing to gain by dropping on one far ahead. Most are fortresses: storm them, or cut them off and
    wait.

    When the front breaks, pursue, and try to get behind the enemy: units that are cut off for two
    turns are lost, and each one scores. But a division more than 15 hexes from a beach or working port
    is halved. Antwerp can feed half your army; without it, or the Channel ports, you will stall at
    the frontier.

    From the autumn the Germans raise new divisions, and stand behind the Meuse and the Westwall.
    Only Paris scores more than the German cities, so arrive before they do. Your
    losses count twice as much as theirs. You have ten air attacks for the whole campaign, one a turn.
  german: |
    It is June 1944. You hold the coast from Holland to the Riviera, and do not know where the blow will
    fall. You score every turn for each great city and port that you keep, and for each Allied division
    destroyed. You will lose France in the end. Whether you lose the game depends on when.

    Your coast divisions are tied to their posts until the enemy comes near, and so is part of the
    Fifteenth Army. The panzers and the other infantry may be shifted a little in the set-up, and are
    free to march from phase 3. Rommel wanted them close behind the beaches, and Rundstedt in a mass
    inland; you must guess, as they did.

    Your best chance is early. The Allies land only a few divisions a turn, and a line round the
    lodgement, with the panzers together behind it, can hold them for many turns while every city in
    France scores for you. They cannot slip past a unit that they are next to. Attack at 3-1 where you
    can; a beach retaken stops their landings there.

    Do not run for the Rhine. An army that gives up France saves its divisions and loses the game. But
    do not be caught either: units cut off from Germany for two turns are lost, and a city without a
    supply path scores nothing. Fall back by the rivers: the Seine, the Somme, the Meuse.

    Deny them ports. Each fortress holds out for some turns when cut off, and every port that they lack
    keeps divisions in Britain and halves those far from the sea. Antwerp matters most. From turn 6
    they may land again, anywhere. From turn 8 you can rebuild two lost coast or garrison divisions a
    turn, and new divisions come to man the Westwall.
notes: |
  What is simplified. A turn is twelve days, to 20 March 1945. A counter is a division; headquarters,
  brigades, the Resistance and the weather are left out, as are the Allied divisions that arrived
  after November and some German ones. The divisions that landed in Provence wait in Britain like the
  rest. Training and security troops in six inland cities stand for all that was scraped together to
  defend them, and are there from the start. The other fronts appear only as German reinforcements.
  Allied artillery and fighter-bombers are an extra factor in each division's attack.

tables:
  stacking: {allied: 2, german: 2}
  areas:
    # The invasion's turn, then each turn after it; the last row goes on.
    north-sea: [{armour: 0, infantry: 4, parachute: 2}, {armour: 1, infantry: 2, parachute: 1, total: 3}, {total: 4}]
    pas-de-calais: [{armour: 2, infantry: 6, parachute: 3}, {armour: 3, infantry: 5, parachute: 1, total: 7}, {total: 7}]
    le-havre: [{armour: 1, infantry: 6, parachute: 3}, {armour: 3, infantry: 5, parachute: 1, total: 7}, {total: 7}]
    normandy: [{armour: 1, infantry: 7, parachute: 3}, {armour: 3, infantry: 6, parachute: 1, total: 8}, {total: 8}]
    brittany: [{armour: 0, infantry: 6, parachute: 2}, {armour: 2, infantry: 4, parachute: 1, total: 6}, {total: 6}]
    biscay: [{armour: 0, infantry: 4, parachute: 1}, {armour: 1, infantry: 3, parachute: 1, total: 4}, {total: 5}]
    south-france: [{armour: 1, infantry: 5, parachute: 1}, {armour: 2, infantry: 4, parachute: 1, total: 5}, {total: 5}]
  capacity:
    # North Sea
    K30: 6
    L29: 6
    L30: 6
    # Pas de Calais
    M28: 8
    P27: 8
    Q28: 8
    # Le Havre
    R28: 7
    S26: 7
    S27: 7
    # Normandy
    U22: 6
    U23: 6
    U24: 6
    U25: 6
    U26: 6
    # Brittany
    W18: 5
    X20: 5
    X22: 5
    AA18: 5
    BB21: 5
    # Biscay
    FF25: 4
    HH27: 4
    KK30: 4
    LL31: 4
    PP32: 4
    # South France
    UU58: 5
    VV57: 5
    WW55: 5
    WW57: 5
    # Ports, some of which are beaches too
    Antwerp: 40
    Marseille: 25
    Rotterdam: 25
    Cherbourg: 15
    Le Havre: 15
    Brest: 12
    Bordeaux: 12
    Amsterdam: 10
    Rouen: 10
    Toulon: 10
    Nantes: 8
    St-Nazaire: 8
    Dieppe: 8
    Ostend: 8
    Calais: 8
    Boulogne: 6
    Dunkirk: 6
    Lorient: 6
    La Rochelle: 5
    Sète: 5
    St-Malo: 4
    Nice: 3
    Bayonne: 3
  second-invasion: 6
  drops: {game: 2, range: 3, from-supply: true}
  raids: {turn: 1, game: 10}
  supply-range: 15
  ports: {delay: 2, exempt: [Antwerp, Cherbourg, Marseille, Le Havre, Brest, Bordeaux]}
  siege: 2
  rebuild: {turn: 8, factors: 2}
  victory:
    last-turn: 24
    points:
      Cherbourg: {allied: 3, german: 1}
      Caen: {allied: 3, german: 1}
      Brest: {allied: 2, german: 1}
      Rennes: {allied: 3, german: 1}
      Nantes: {allied: 2, german: 1}
      Bordeaux: {allied: 3, german: 1}
      Marseille: {allied: 3, german: 1}
      Lyon: {allied: 3, german: 1}
      Orléans: {allied: 3, german: 1}
      Rouen: {allied: 3, german: 1}
      Paris: {allied: 6, german: 2}
      Calais: {allied: 2, german: 1}
      Lille: {allied: 2, german: 1}
      Reims: {allied: 2, german: 1}
      Brussels: {allied: 3, german: 1}
      Antwerp: {allied: 4, german: 1}
      Liège: {allied: 3, german: 1}
      Metz: {allied: 3, german: 2}
      Strasbourg: {allied: 3, german: 2}
      Nijmegen: {allied: 3, german: 1}
      Aachen: {allied: 4, german: 2}
      Cologne: {allied: 4, german: 2}
      Mainz: {allied: 4, german: 2}
      Essen: {allied: 5, german: 2}
    factor: {allied: 1, german: 2}
    head-start: {allied: 50}
    levels: {marginal: 5, clear: 100, decisive: 250}
    sudden: 500

units:
  # United States
  - {id: US1, name: US 1st Infantry Division, side: allied, kind: infantry, factors: 5-4-4, at: britain}
  - {id: US2, name: US 2nd Infantry Division, side: allied, kind: infantry, factors: 5-4-4, at: britain}
  - {id: US4, name: US 4th Infantry Division, side: allied, kind: infantry, factors: 5-4-4, at: britain}
  - {id: US5, name: US 5th Infantry Division, side: allied, kind: infantry, factors: 5-4-4, at: britain}
  - {id: US8, name: US 8th Infantry Division, side: allied, kind: infantry, factors: 5-4-4, at: britain}
  - {id: US9, name: US 9th Infantry Division, side: allied, kind: infantry, factors: 5-4-4, at: britain}
  - {id: US28, name: US 28th Infantry Division, side: allied, kind: infantry, factors: 5-4-4, at: britain}
  - {id: US29, name: US 29th Infantry Division, side: allied, kind: infantry, factors: 5-4-4, at: britain}
  - {id: US30, name: US 30th Infantry Division, side: allied, kind: infantry, factors: 5-4-4, at: britain}
  - {id: US35, name: US 35th Infantry Division, side: allied, kind: infantry, factors: 5-4-4, at: britain}
  - {id: US79, name: US 79th Infantry Division, side: allied, kind: infantry, factors: 5-4-4, at: britain}
  - {id: US83, name: US 83rd Infantry Division, side: allied, kind: infantry, factors: 5-4-4, at: britain}
  - {id: US90, name: US 90th Infantry Division, side: allied, kind: infantry, factors: 5-4-4, at: britain}
  - {id: US80, name: US 80th Infantry Division, side: allied, kind: infantry, factors: 5-4-4, at: reserve, arrives: 3}
  - {id: US3, name: US 3rd Infantry Division, side: allied, kind: infantry, factors: 5-4-4, at: reserve, arrives: 5}
  - {id: US36, name: US 36th Infantry Division, side: allied, kind: infantry, factors: 5-4-4, at: reserve, arrives: 5}
  - {id: US45, name: US 45th Infantry Division, side: allied, kind: infantry, factors: 5-4-4, at: reserve, arrives: 5}
  - {id: US26, name: US 26th Infantry Division, side: allied, kind: infantry, factors: 5-4-4, at: reserve, arrives: 7}
  - {id: US94, name: US 94th Infantry Division, side: allied, kind: infantry, factors: 5-4-4, at: reserve, arrives: 7}
  - {id: US104, name: US 104th Infantry Division, side: allied, kind: infantry, factors: 5-4-4, at: reserve, arrives: 7}
  - {id: US44, name: US 44th Infantry Division, side: allied, kind: infantry, factors: 5-4-4, at: reserve, arrives: 8}
  - {id: US95, name: US 95th Infantry Division, side: allied, kind: infantry, factors: 5-4-4, at: reserve, arrives: 8}
  - {id: US102, name: US 102nd Infantry Division, side: allied, kind: infantry, factors: 5-4-4, at: reserve, arrives: 8}
  - {id: US100, name: US 100th Infantry Division, side: allied, kind: infantry, factors: 5-4-4, at: reserve, arrives: 10}
  - {id: US103, name: US 103rd Infantry Division, side: allied, kind: infantry, factors: 5-4-4, at: reserve, arrives: 10}
  - {id: US84, name: US 84th Infantry Division, side: allied, kind: infantry, factors: 5-4-4, at: reserve, arrives: 11}
  - {id: US99, name: US 99th Infantry Division, side: allied, kind: infantry, factors: 5-4-4, at: reserve, arrives: 11}
  - {id: US78, name: US 78th Infantry Division, side: allied, kind: infantry, factors: 5-4-4, at: reserve, arrives: 12}
  - {id: US87, name: US 87th Infantry Division, side: allied, kind: infantry, factors: 5-4-4, at: reserve, arrives: 13}
  - {id: US106, name: US 106th Infantry Division, side: allied, kind: infantry, factors: 5-4-4, at: reserve, arrives: 13}
  - {id: US75, name: US 75th Infantry Division, side: allied, kind: infantry, factors: 5-4-4, at: reserve, arrives: 14}
  - {id: US42, name: US 42nd Infantry Division, side: allied, kind: infantry, factors: 5-4-4, at: reserve, arrives: 15}
  - {id: US63, name: US 63rd Infantry Division, side: allied, kind: infantry, factors: 5-4-4, at: reserve, arrives: 15}
  - {id: US70, name: US 70th Infantry Division, side: allied, kind: infantry, factors: 5-4-4, at: reserve, arrives: 15}
  - {id: US2A, name: US 2nd Armored Division, side: allied, kind: armour, factors: 6-5-4, at: britain}
  - {id: US3A, name: US 3rd Armored Division, side: allied, kind: armour, factors: 6-5-4, at: britain}
  - {id: US4A, name: US 4th Armored Division, side: allied, kind: armour, factors: 6-5-4, at: britain}
  - {id: US5A, name: US 5th Armored Division, side: allied, kind: armour, factors: 6-5-4, at: britain}
  - {id: US6A, name: US 6th Armored Division, side: allied, kind: armour, factors: 6-5-4, at: britain}
  - {id: US7A, name: US 7th Armored Division, side: allied, kind: armour, factors: 6-5-4, at: reserve, arrives: 2}
  - {id: US9A, name: US 9th Armored Division, side: allied, kind: armour, factors: 6-5-4, at: reserve, arrives: 8}
  - {id: US10A, name: US 10th Armored Division, side: allied, kind: armour, factors: 6-5-4, at: reserve, arrives: 9}
  - {id: US12A, name: US 12th Armored Division, side: allied, kind: armour, factors: 6-5-4, at: reserve, arrives: 11}
  - {id: US14A, name: US 14th Armored Division, side: allied, kind: armour, factors: 6-5-4, at: reserve, arrives: 12}
  - {id: US11A, name: US 11th Armored Division, side: allied, kind: armour, factors: 6-5-4, at: reserve, arrives: 13}
  - {id: US8A, name: US 8th Armored Division, side: allied, kind: armour, factors: 6-5-4, at: reserve, arrives: 15}
  - {id: 82AB, name: US 82nd Airborne Division, side: allied, kind: parachute, factors: 3-3-3, at: britain}
  - {id: 101AB, name: US 101st Airborne Division, side: allied, kind: parachute, factors: 3-3-3, at: britain}
  - {id: 17AB, name: US 17th Airborne Division, side: allied, kind: parachute, factors: 3-3-3, at: reserve, arrives: 7}
  # Britain, Canada and Poland
  - {id: UK3, name: British 3rd Infantry Division, side: allied, kind: infantry, factors: 5-4-4, at: britain}
  - {id: UK15, name: British 15th (Scottish) Division, side: allied, kind: infantry, factors: 5-4-4, at: britain}
  - {id: UK43, name: British 43rd (Wessex) Division, side: allied, kind: infantry, factors: 5-4-4, at: britain}
  - {id: UK49, name: British 49th (West Riding) Division, side: allied, kind: infantry, factors: 5-4-4, at: britain}
  - {id: UK50, name: British 50th (Northumbrian) Division, side: allied, kind: infantry, factors: 5-4-4, at: britain}
  - {id: UK51, name: British 51st (Highland) Division, side: allied, kind: infantry, factors: 5-4-4, at: britain}
  - {id: UK53, name: British 53rd (Welsh) Division, side: allied, kind: infantry, factors: 5-4-4, at: britain}
  - {id: UK59, name: British 59th (Staffordshire) Division, side: allied, kind: infantry, factors: 5-4-4, at: britain}
  - {id: UK52, name: British 52nd (Lowland) Division, side: allied, kind: infantry, factors: 5-4-4, at: reserve, arrives: 9}
  - {id: UK7A, name: British 7th Armoured Division, side: allied, kind: armour, factors: 6-5-4, at: britain}
  - {id: UK11A, name: British 11th Armoured Division, side: allied, kind: armour, factors: 6-5-4, at: britain}
  - {id: GDS, name: British Guards Armoured Division, side: allied, kind: armour, factors: 6-5-4, at: britain}
  - {id: 1AB, name: British 1st Airborne Division, side: allied, kind: parachute, factors: 3-3-3, at: britain}
  - {id: 6AB, name: British 6th Airborne Division, side: allied, kind: parachute, factors: 3-3-3, at: britain}
  - {id: CA2, name: Canadian 2nd Infantry Division, side: allied, kind: infantry, factors: 5-4-4, at: britain}
  - {id: CA3, name: Canadian 3rd Infantry Division, side: allied, kind: infantry, factors: 5-4-4, at: britain}
  - {id: CA4A, name: Canadian 4th Armoured Division, side: allied, kind: armour, factors: 6-5-4, at: reserve, arrives: 3}
  - {id: PL1A, name: Polish 1st Armoured Division, side: allied, kind: armour, factors: 6-5-4, at: reserve, arrives: 3}
  # France
  - {id: FR2A, name: French 2nd Armoured Division, side: allied, kind: armour, factors: 6-5-4, at: reserve, arrives: 4}
  - {id: FR1A, name: French 1st Armoured Division, side: allied, kind: armour, factors: 6-5-4, at: reserve, arrives: 6}
  - {id: FR5A, name: French 5th Armoured Division, side: allied, kind: armour, factors: 6-5-4, at: reserve, arrives: 9}
  - {id: FR1, name: 1st Free French Division, side: allied, kind: infantry, factors: 5-4-4, at: reserve, arrives: 6}
  - {id: FR3, name: 3rd Algerian Infantry Division, side: allied, kind: infantry, factors: 5-4-4, at: reserve, arrives: 6}
  - {id: FR9, name: 9th Colonial Infantry Division, side: allied, kind: infantry, factors: 5-4-4, at: reserve, arrives: 6}
  - {id: FR2, name: 2nd Moroccan Infantry Division, side: allied, kind: infantry, factors: 5-4-4, at: reserve, arrives: 7}
  - {id: FR4, name: 4th Moroccan Mountain Division, side: allied, kind: infantry, factors: 5-4-4, at: reserve, arrives: 9}
  # German coast defences, from Holland round to the Riviera
  - {id: GE347, name: 347th Infantry Division, side: german, kind: static, factors: 1-2-2, at: G30, garrison: 4, within: 1}
  - {id: 16LW, name: 16th Luftwaffe Field Division, side: german, kind: static, factors: 1-2-2, at: The Hague, garrison: 4, within: 1}
  - {id: GE719, name: 719th Infantry Division, side: german, kind: static, factors: 1-2-2, at: J30, garrison: 4, within: 1}
  - {id: GE165, name: 165th Reserve Division, side: german, kind: static, factors: 1-2-2, at: Flushing, garrison: 1}
  - {id: GE712, name: 712th Infantry Division, side: german, kind: static, factors: 1-2-2, at: L29, garrison: 4, within: 1}
  - {id: GE48, name: 48th Infantry Division, side: german, kind: static, factors: 1-2-2, at: Ostend, garrison: 4, within: 1}
  - {id: 18LW, name: 18th Luftwaffe Field Division, side: german, kind: static, factors: 1-2-2, at: Dunkirk, garrison: 1}
  - {id: GE47, name: 47th Infantry Division, side: german, kind: static, factors: 1-2-2, at: Calais, garrison: 1}
  - {id: GE49, name: 49th Infantry Division, side: german, kind: static, factors: 1-2-2, at: Boulogne, garrison: 1}
  - {id: GE344, name: 344th Infantry Division, side: german, kind: static, factors: 1-2-2, at: P27, garrison: 4, within: 1}
  - {id: GE348, name: 348th Infantry Division, side: german, kind: static, factors: 1-2-2, at: R28, garrison: 4, within: 1}
  - {id: GE245, name: 245th Infantry Division, side: german, kind: static, factors: 1-2-2, at: Dieppe, garrison: 4, within: 1}
  - {id: 17LW, name: 17th Luftwaffe Field Division, side: german, kind: static, factors: 1-2-2, at: Le Havre, garrison: 1}
  - {id: GE711, name: 711th Infantry Division, side: german, kind: static, factors: 1-2-2, at: U26, garrison: 4, within: 1}
  - {id: GE716, name: 716th Infantry Division, side: german, kind: static, factors: 1-2-2, at: U24, garrison: 4, within: 1}
  - {id: GE709, name: 709th Infantry Division, side: german, kind: static, factors: 1-2-2, at: Cherbourg, garrison: 1}
  - {id: GE243, name: 243rd Infantry Division, side: german, kind: static, factors: 1-2-2, at: U21, garrison: 4, within: 1}
  - {id: GE266, name: 266th Infantry Division, side: german, kind: static, factors: 1-2-2, at: Morlaix, garrison: 4, within: 1}
  - {id: GE343, name: 343rd Infantry Division, side: german, kind: static, factors: 1-2-2, at: Brest, garrison: 1}
  - {id: GE265, name: 265th Infantry Division, side: german, kind: static, factors: 1-2-2, at: Lorient, garrison: 1}
  - {id: GE158, name: 158th Reserve Division, side: german, kind: static, factors: 1-2-2, at: La Rochelle, garrison: 1}
  - {id: GE708, name: 708th Infantry Division, side: german, kind: static, factors: 1-2-2, at: Royan, garrison: 4, within: 1}
  - {id: GE159, name: 159th Reserve Division, side: german, kind: static, factors: 1-2-2, at: PP32, garrison: 4, within: 1}
  - {id: GE338, name: 338th Infantry Division, side: german, kind: static, factors: 1-2-2, at: VV53, garrison: 4, within: 1}
  - {id: GE244, name: 244th Infantry Division, side: german, kind: static, factors: 1-2-2, at: Marseille, garrison: 1}
  - {id: GE242, name: 242nd Infantry Division, side: german, kind: static, factors: 1-2-2, at: Toulon, garrison: 1}
  - {id: GE148, name: 148th Reserve Division, side: german, kind: static, factors: 1-2-2, at: UU58, garrison: 4, within: 1}
  # German infantry
  - {id: GE352, name: 352nd Infantry Division, side: german, kind: infantry, factors: 4-4-3, at: V24, within: 1}
  - {id: GE353, name: 353rd Infantry Division, side: german, kind: infantry, factors: 4-4-3, at: Y17, within: 1}
  - {id: GE271, name: 271st Infantry Division, side: german, kind: infantry, factors: 4-4-3, at: UU49, within: 1}
  - {id: GE272, name: 272nd Infantry Division, side: german, kind: infantry, factors: 4-4-3, at: Perpignan, within: 1}
  - {id: GE276, name: 276th Infantry Division, side: german, kind: infantry, factors: 4-4-3, at: Bayonne, within: 1}
  - {id: GE277, name: 277th Infantry Division, side: german, kind: infantry, factors: 4-4-3, at: WW48, within: 1}
  - {id: GE91, name: 91st Air Landing Division, side: german, kind: infantry, factors: 3-4-3, at: V22, within: 1}
  - {id: GE77, name: 77th Infantry Division, side: german, kind: infantry, factors: 3-4-3, at: St-Malo, within: 1}
  - {id: GE275, name: 275th Infantry Division, side: german, kind: infantry, factors: 3-4-3, at: St-Nazaire, within: 1}
  - {id: GE346, name: 346th Infantry Division, side: german, kind: infantry, factors: 3-4-3, at: S26, within: 1}
  - {id: GE84, name: 84th Infantry Division, side: german, kind: infantry, factors: 3-4-3, at: Rouen, within: 1, garrison: 7}
  - {id: GE85, name: 85th Infantry Division, side: german, kind: infantry, factors: 3-4-3, at: Abbeville, within: 1, garrison: 7}
  - {id: GE326, name: 326th Infantry Division, side: german, kind: infantry, factors: 3-4-3, at: P28, within: 1, garrison: 7}
  - {id: GE331, name: 331st Infantry Division, side: german, kind: infantry, factors: 3-4-3, at: O28, within: 1, garrison: 7}
  - {id: 19LW, name: 19th Luftwaffe Field Division, side: german, kind: infantry, factors: 3-4-3, at: Ghent, within: 1, garrison: 7}
  - {id: GE157, name: 157th Reserve Division, side: german, kind: infantry, factors: 3-4-3, at: Grenoble, within: 1, garrison: 7}
  - {id: 3FJ, name: 3rd Parachute Division, side: german, kind: infantry, factors: 5-5-3, at: Z18, within: 1}
  - {id: 5FJ, name: 5th Parachute Division, side: german, kind: infantry, factors: 4-4-3, at: Rennes, within: 1}
  - {id: 2FJ, name: 2nd Parachute Division, side: german, kind: infantry, factors: 4-4-3, at: AA20, within: 1, garrison: 7}
  # German armour
  - {id: 21PZ, name: 21st Panzer Division, side: german, kind: armour, factors: 5-5-4, at: Caen, within: 2}
  - {id: 12SS, name: 12th SS Panzer Division, side: german, kind: armour, factors: 7-7-4, at: Évreux, within: 2}
  - {id: LEHR, name: Panzer Lehr Division, side: german, kind: armour, factors: 7-7-4, at: Chartres, within: 2}
  - {id: 2PZ, name: 2nd Panzer Division, side: german, kind: armour, factors: 6-6-4, at: Amiens, within: 2}
  - {id: 116PZ, name: 116th Panzer Division, side: german, kind: armour, factors: 5-5-4, at: U30, within: 2}
  - {id: 1SS, name: 1st SS Panzer Division, side: german, kind: armour, factors: 7-7-4, at: L33, within: 2}
  - {id: 17SS, name: 17th SS Panzergrenadier Division, side: german, kind: armour, factors: 4-4-4, at: Poitiers, within: 2}
  - {id: 2SS, name: 2nd SS Panzer Division, side: german, kind: armour, factors: 7-7-4, at: Toulouse, within: 2}
  - {id: 11PZ, name: 11th Panzer Division, side: german, kind: armour, factors: 5-5-4, at: Bordeaux, within: 2}
  - {id: 9PZ, name: 9th Panzer Division, side: german, kind: armour, factors: 5-5-4, at: Avignon, within: 2}
  # Garrisons inland
  - {id: GE325, name: 325th Security Division, side: german, kind: infantry, factors: 1-2-2, at: Paris, garrison: 2}
  - {id: GE70, name: 70th Infantry Division, side: german, kind: infantry, factors: 1-2-2, at: Antwerp, garrison: 2}
  - {id: GE462, name: 462nd Division, side: german, kind: infantry, factors: 1-3-2, at: Metz, garrison: 2}
  - {id: GE526, name: 526th Reserve Division, side: german, kind: infantry, factors: 1-2-2, at: Aachen, garrison: 2}
  - {id: GE176, name: 176th Division, side: german, kind: infantry, factors: 1-2-2, at: Nijmegen, garrison: 2}
  - {id: GE405, name: 405th Division, side: german, kind: infantry, factors: 1-2-2, at: Strasbourg, garrison: 2}
  # From the east and the north
  - {id: 9SS, name: 9th SS Panzer Division, side: german, kind: armour, factors: 6-6-4, at: reserve, arrives: 2}
  - {id: 10SS, name: 10th SS Panzer Division, side: german, kind: armour, factors: 6-6-4, at: reserve, arrives: 2}
  - {id: GE89, name: 89th Infantry Division, side: german, kind: infantry, factors: 3-4-3, at: reserve, arrives: 2}
  - {id: GE363, name: 363rd Infantry Division, side: german, kind: infantry, factors: 3-4-3, at: reserve, arrives: 3}
  - {id: 6FJ, name: 6th Parachute Division, side: german, kind: infantry, factors: 3-4-3, at: reserve, arrives: 6}
  # German reinforcements
  - {id: 3PG, name: 3rd Panzergrenadier Division, side: german, kind: armour, factors: 4-4-4, at: reserve, arrives: 7}
  - {id: 15PG, name: 15th Panzergrenadier Division, side: german, kind: armour, factors: 4-4-4, at: reserve, arrives: 7}
  - {id: 553VG, name: 553rd Volksgrenadier Division, side: german, kind: infantry, factors: 3-4-3, at: reserve, arrives: 8}
  - {id: 559VG, name: 559th Volksgrenadier Division, side: german, kind: infantry, factors: 3-4-3, at: reserve, arrives: 8}
  - {id: 12VG, name: 12th Volksgrenadier Division, side: german, kind: infantry, factors: 3-4-3, at: reserve, arrives: 9}
  - {id: 18VG, name: 18th Volksgrenadier Division, side: german, kind: infantry, factors: 3-4-3, at: reserve, arrives: 12}
  - {id: 26VG, name: 26th Volksgrenadier Division, side: german, kind: infantry, factors: 3-4-3, at: reserve, arrives: 14}
  - {id: FBB, name: Führer Escort Brigade, side: german, kind: armour, factors: 3-3-4, at: reserve, arrives: 15}
  - {id: 6SS, name: 6th SS Mountain Division, side: german, kind: infantry, factors: 4-4-3, at: reserve, arrives: 17}
  - {id: 183VG, name: 183rd Volksgrenadier Division, side: german, kind: infantry, factors: 3-4-3, at: reserve, arrives: 9}
  - {id: 246VG, name: 246th Volksgrenadier Division, side: german, kind: infantry, factors: 3-4-3, at: reserve, arrives: 10}
  - {id: 7FJ, name: 7th Parachute Division, side: german, kind: infantry, factors: 3-4-3, at: reserve, arrives: 10}
  - {id: 256VG, name: 256th Volksgrenadier Division, side: german, kind: infantry, factors: 3-4-3, at: reserve, arrives: 11}
  - {id: 361VG, name: 361st Volksgrenadier Division, side: german, kind: infantry, factors: 3-4-3, at: reserve, arrives: 12}
  - {id: 212VG, name: 212th Volksgrenadier Division, side: german, kind: infantry, factors: 3-4-3, at: reserve, arrives: 14}
  - {id: 47VG, name: 47th Volksgrenadier Division, side: german, kind: infantry, factors: 3-4-3, at: reserve, arrives: 14}
  - {id: 62VG, name: 62nd Volksgrenadier Division, side: german, kind: infantry, factors: 3-4-3, at: reserve, arrives: 16}
  - {id: 560VG, name: 560th Volksgrenadier Division, side: german, kind: infantry, factors: 3-4-3, at: reserve, arrives: 16}
  - {id: 340VG, name: 340th Volksgrenadier Division, side: german, kind: infantry, factors: 3-4-3, at: reserve, arrives: 16}
