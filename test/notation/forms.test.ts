// Games as people post them: each is read rightly, or refused with its line, cause and cure.

import {expect, test} from 'vitest';
import {formatRecord, parseMoves} from '../../source/notation/moves.js';
import {parseSize} from '../../source/notation/rules-name.js';
import {readFixture} from '../support/games.js';
import {expectBoard, read} from '../support/reading.js';

test.each(JSON.parse(readFixture('reading.json')))('$form', sample => {
	const {text, outcome, moves, cause, board = '7x6', connect = 4} = sample;
	const answer = read(text).replace(', Yellow first', '');
	const rules = {...parseSize(board), connect};
	const game = moves && formatRecord({rules, moves: parseMoves(moves)});
	if (outcome === 'board') expectBoard(text, moves, 'red', rules);
	else if (outcome === 'game') expect(answer).toBe(game);
	else if (outcome === 'refusal')
		expect(answer).toMatch(new RegExp(`^refused: line .*${cause}.*; `));
	else if (answer !== game) expect(answer).toMatch(/^refused: .+; .+$/);
});

test.each([
	// Chat and forums
	['ann: 4455667', '4455667'],
	['[14:32] <bob> 4 4 5 5', '4455'],
	['[14:32] 445566', '445566'],
	['12:35\n4453', '4453'],
	['I lost 4455667 today, any tips?', '4455667'],
	['4453 nice one', '4453'],
	['4455667 gg', '4455667'],
	['4453\ngg', '4453'],
	['4 4 5 5 I think I am winning', '4455'],
	['4 4 5 5 :(\n6 6 7 :)', '4455667'],
	['4455667 🎉🎉', '4455667'],
	['4️⃣4️⃣5️⃣3️⃣', '4453'],
	[':four: :four: :five:', '445'],
	['> 4 4 5 5\n> 6 6 7', '4455667'],
	['**Moves:** `4453`', '4453'],
	['[code]4453[/code]', '4453'],
	['<p>Round 2</p>\n<pre>4453</pre>', '4453'],
	['[my game](https://example.org/?pos=4453)', '4453'],
	['4453\nhttps://example.org/?pos=4453', '4453'],
	['4453\nhttps://example.org/thread/12345', '4453'],
	['- 4\n- 4\n- 5', '445'],
	['4 in a row, at last\n4455667', '4455667'],
	['Connect 4\n4 4 5 3', '4453'],
	['Ann (1523) vs Bob (1467)\n4453', '4453'],
	['Ann 1523 vs Bob 1467\n445362', '445362'],
	['Red 2, Yellow 1\n4453', '4453'],
	['Red vs Yellow\n4 4 5 5', '4455'],
	['3 March, 2nd game\n4 4 5 3', '4453'],
	['Game: 12\n4453', /line 1: "12" may or may not be moves/],
	['Game 3: 4 4 5 3', '4453'],
	['第1局\n4453', '4453'],
	['A bad day\nd d e c', '4453'],
	['445566\nRed wins in 1 turn', '445566'],
	['4455667\nYellow should have tried 3 or 6', '4455667'],
	['4453 // 3 was a slip', '4453'],
	['445362\nMoves: 6', '445362'],
	['Moves: 7\n4 4 5 5 6 6 7', '4455667'],
	['Moves: 3\n4\n5\n3', /could be moves or a count/],
	['(Moves: 4453)', '4453'],
	['(4,4) (5,5) (6,6)', '445566'],
	['{4, 4, 5}', '445'],
	['Yellow started badly\n4453', '4453'],
	['Yellow went first.\n4453', '4453, Yellow first'],
	// Like PGN
	['[Event "Club 12"]\n[Round "3"]\n[Result "1-0"]\n\n1. d1 d2 2. e1 e2 1-0', '4455'],
	['[First "Yellow"]\n1. 4 4 2. 5 *', '445, Yellow first'],
	['1. d1 d2 2. e1 {a slip,\n3 holds} 2... e2 $2 3. f1', '44556'],
	['1. 4 4 2. 5 (2. 3 3 (2... 5) 3. 2) 5 3. 6', '44556'],
	['1. d1 d2 ; solid\n2. e1', '445'],
	['d1 d2 e1 (c1) e2 f1', '44556'],
	['(1) d1 d2 (2) e1', '445'],
	['1 d1 d2 2 e1 e2', '4455'],
	['1.d1 d2 2.e1', '445'],
	['1. 4 4 2. 5 5 3.', '4455'],
	['1. (4, 4) 2. (5, 5)', '4455'],
	// Logs
	['Red: 4\nYellow: 4\nRed: 5', '445'],
	['Y4 R4 Y5 R3', '4453, Yellow first'],
	['🔴 4 🟡 4 🔴 5', '445'],
	['1. Red plays d1\n2. Yellow plays d2\n3. Red plays e1 and smiles', '445'],
	['Player 1 drops a disc in column 4\nPlayer 2 drops in 4\nPlayer 1 played 5', '445'],
	// Spreadsheets
	['Club night\n\n"Move";"Red";"Yellow";\n"1";"4";"4";\n"2";"5";"";\n;;;\n', '445'],
	['Turn\tPlayer\tColumn\tRow\n1\tYellow\t4\t1\n2\tRed\t4\t2', '44, Yellow first'],
	[',column\n0,4\n1,4', /no header|which of these numbers/],
	[',player,column\n0,1,4.0\n1,2,4.0\n2,1,5.0', '445'],
	['move,red,yellow,note\n1,4,4,"solid, 3 too"\n2,5?,5,\nRed resigns', '4455'],
	['move,red,yellow\n1,...,4\n2,4,5\n3,3,', '4453, Yellow first'],
	['move,yellow,red\n1,4,3\n2,5,', '435, Yellow first'],
	['move,yellow,red\n1,3,4\n2,,5', '435'],
	['#  Red  Yellow\n1  d1   d2\n2  e1', '445'],
	['red,yellow\n4,4\n5', '445'],
	['Ann,Bob\n4,4\n5,5', '4455'],
	['player,column\nAnn 1523,4\nBob 1467,4\nAnn 1523,5', '445'],
	['player,move\nAnn,4\nBob,4\nAnn,5', '445'],
	['date,winner,moves\n2026-03-01,red,4455667', '4455667'],
	// JSON
	['Here it is:\n```json\n{"moves": "4453", "first": "yellow"}\n```', '4453, Yellow first'],
	['[{"player": 1, "column": 4}, {"player": 2, "column": 3}]', '43'],
	['{"moves": ["d1", "d2"]}', '44'],
	['{"moves": []}', ''],

	['I opened 4 4 5 5\n6 6 7', /line 1: "4 4 5 5" may or may not be moves/],
	['Opening: 4455\n667', /line 1: "4455" may or may not be moves/],
	['4455 opening\n667', /"4455 667" may or may not be moves/],
	['4 4 5 5\nand then 6 6 7', /line 2: "6 6 7" may or may not be moves/],
	['Moves: 4455\nthen 667', /line 2: "667" may or may not be moves/],
	['4 4 5 5 then 6', /"6" may or may not be moves/],
	['4\n4 copying\n5', /line 2: "4" may or may not be moves/],
	['d1 d2 e1\nc1 was better', /line 2: "c1" may or may not be moves/],
	['4 4 5 5 3 was better', /"3" may or may not be moves/],
	['d d e cx', /"e cx" may or may not be moves/],
	['1. e 2. f gg', /move 3: it has no move number/],
	['d d\ne c\na Red wins', /line 3: "a" may or may not be moves/],
	['44556\n[3, 7, 5] 1-0', /line 2: "3" may or may not be moves/],
	['d,c,a,a a slip', /"a" may or may not be moves/],
	['ddec bad', /"ddec bad" may or may not be moves/],
	['Red: 4 5 6\nYellow: 4 5 6', '445566'],
	['Red: 4\nYellow: 4\nYellow: 5', /line 3, move 3: "Yellow" moves twice/],
	['Red: 4\nYellow: 4\nRed: 5\nthen he went for 3', /line 4: "3" may or may not be moves/],
	['Game 1\n4 4 5\nGame 2\n4 4 3', /line 3: .*more than one game/],
	['Game 1: 44556\nGame 2: 44336', /line 2: .*more than one game/],
	['4 4 5 5 1-0\n4 4 3 3 0-1', /line 1: "1-0" may or may not be moves/],
	['4 4 5 3\n\n4 4 3 6', /line 3: .*more than one game/],
	['445362\nMoves: 4436', /more than one game/],
	['445362\nhttps://example.org/?pos=44', /more than one game/],
	['445362\n12', /line 2: "445362 12" may or may not be moves/],
	['12 4455667', /"12 4455667" may or may not be moves/],
	['12:35 4 4 5 3', '4453'],
	['4 4 5 5 2-1', /"2-1" may or may not be moves/],
	['4 4 5 (3) 5', /"3" may or may not be moves/],
	['d1 (d2) e1 (e2)', /in the brackets, the disc would land on d1/],
	['1. 4 4\n2. 5 5\n3', /line 3, move 5: it has no move number/],
	['1,4,4\n2,5,5\n3,6,6', /line 1: it is unclear which of these numbers/],
	['Zug;Rot;Gelb\n1;4;4\n2;5;5', /line 2: it is unclear which of these numbers/],
	['1,2,3,4\n4,4,5,5', /which of these numbers are the moves/],
	['1,4\n2,4\n1,5\n2,3', /which of these numbers are the moves/],
	['1:4 2:4 3:5', /which of these numbers are the moves/],
	['1. d1 d2; c1 better', /"c1" may or may not be moves/],
	['4 4 // 5 5', '4455'],
	['4,1\n4,2\n5,1\n3,1', /which of these numbers are the moves/],
	['move,red,yellow\n1,4,4\n3,5,5', /line 3: move 3 is missing/],
	['move,red,yellow\n1,4,\n2,5,5\n3,,6\n4,7,', /line 2: move 2 is missing/],
	['move,red,yellow\n1,4,4\n2,five,5', /line 3: "five" is not a column/],
	['move,yellow,red\n1,4,3', /Yellow is listed before Red/],
	['move,depth,seconds\n1,4,4\n2,5,5', /line 1: it is unclear where the moves are/],
	['move,red\n1,4\n2,5', /line 1: it is unclear where the moves are/],
	['move,seconds\n1,4\n2,5', /line 1: it is unclear where the moves are/],
	['red,yellow\n4,4\n#N/A,5\n3,3', /line 3: move 3 is missing/],
	['game,column\n1,4\n1,4\n2,3', /more than one game/],
	['{"moves": "4453"', /JSON is damaged/],
	['{"moves": 7, "winner": 1}', /JSON holds no game/],
	['{"moves": "44"}\n{"moves": "45"}', /more than one game/],
	['{"moves": "44", "first": "blue"}', /"first" must be red or yellow/],
	['.......', /no moves/],
	['| | | | | | | |', /no moves/],
])('%j is %s', (text, expected) => {
	if (typeof expected === 'string') return expect(read(text)).toBe(expected);
	expect(read(text)).toMatch(/^refused: /);
	expect(read(text)).toMatch(expected);
});
