import {describe, expect, test} from 'vitest';
import {questionOf} from '../../source/bots/question.js';
import {parseMoves} from '../../source/notation/moves.js';
import {gameOf} from '../../source/rules/game.js';
import {botFrom, command} from './bots.js';

const gameAfter = (moves, start?) => gameOf(parseMoves(moves), start);

test('the board is flat with the top row first, and whoever started is 1', () => {
	const rules = {columns: 5, rows: 4, connect: 3};
	const asked = JSON.parse(questionOf(gameAfter('112', {rules, first: 'yellow'}), 2, 0));
	expect(asked.observation).toMatchObject({
		board: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 1, 1, 0, 0, 0],
		mark: 2,
		step: 3,
	});
	expect(asked.configuration).toMatchObject({columns: 5, rows: 4, inarow: 3, actTimeout: 2});
});

describe('each kind of bot answers, and is started once', () => {
	const noisyPython = `import os, helper
calls = []
def unused(a, b): return 6
def agent(obs, config):
    print("thinking " * 50000)
    os.write(1, b"5\\n")
    calls.append(obs.board == obs["board"])
    return helper.Number(sum(calls) + config.inarow - config["inarow"])
if __name__ == "__main__":
    raise SystemExit(input())
`;
	const beside = {
		'helper.py': 'class Number:\n  def __init__(s, n): s.n = n\n  def __index__(s): return s.n\n',
		'package.json': '{"type": "commonjs"}',
	};
	const counting = 'let calls = 0; export default async () => { console.log(5); return ++calls; };';
	test.each([
		['noisy bot.py', noisyPython],
		['one-argument.py', 'def agent(obs):\n    return obs.step + 1\n'],
		['notepad.py', '\uFEFF# é\r\ndef agent(obs, config):\r\n    return obs.mark\r\n'],
		['$(exit 3); a.mjs', counting],
		['module.js', counting],
		['common.js', 'let calls = 0; module.exports = () => ++calls;'],
		['command.cjs', command('process.stdout.write(" " + (step + 1) + "\\r\\n")')],
	])('%s', async (name, text) => {
		const bot = botFrom(name, text, {
			beside: text === noisyPython || name === 'module.js' ? beside : {},
		});
		expect([await bot.move(gameAfter('')), await bot.move(gameAfter('4'))]).toEqual([
			{ok: true, value: 1},
			{ok: true, value: 2},
		]);
		expect(bot.conduct.times).toHaveLength(1);
	});
});

describe('a fault forfeits that move alone', () => {
	const python = fault =>
		`import os\ndef agent(obs, config):\n    if obs.step == 6: ${fault}\n    return 3\n`;
	const script = fault =>
		`export default async ({step}) => { if (step === 6) { ${fault} } return 3; };`;
	const speaking = fault => command(`if (step === 6) { ${fault} } else console.log(3);`);
	test.each([
		[
			'a.py',
			python('1 / 0'),
			'crashed',
			'it raised an error',
			'ZeroDivisionError: division by zero',
		],
		[
			'a.py',
			python('return None'),
			'illegal',
			`it returned "None", which is not a column's number`,
		],
		[
			'a.py',
			python('return True'),
			'illegal',
			`it returned "True", which is not a column's number`,
		],
		['a.py', python('os._exit(9)'), 'crashed', 'it ended with exit code 9'],
		['a.mjs', script('return 7;'), 'illegal', 'it returned 7, but its columns are 0 to 6'],
		[
			'a.mjs',
			script('return 0;'),
			'illegal',
			'it returned 0, which is the full column 1 on this board',
		],
		[
			'a.mjs',
			script('throw new Error("\\x1b[2Jno");'),
			'crashed',
			'it raised an error',
			'Error: no',
		],
		[
			'a.cjs',
			speaking('console.log("1\\n2");'),
			'flooded',
			'it printed more than one short line for a move: "1 2"',
		],
		['a.cjs', speaking('process.stdout.write("x".repeat(1e7));'), 'flooded', expect.any(String)],
		[
			'a.cjs',
			speaking('console.error("oops"); process.exit(4);'),
			'crashed',
			'it ended with exit code 4',
			'oops',
		],
	])('%s %#', async (name, text, reason, detail, printed?) => {
		const bot = botFrom(name, text);
		await bot.move(gameAfter(''));
		const moved = await bot.move(gameAfter('111111'));
		expect(moved.reason).toMatchObject({reason, detail});
		if (printed) expect(moved.reason.lastWords).toContain(printed);
		expect(await bot.move(gameAfter('4'))).toEqual({ok: true, value: 3});
		expect(bot.conduct.forfeitCounts).toEqual({[reason]: 1});
	});

	test('a bot that hangs is started again, and only its first move may be slow', async () => {
		const loading = 'await new Promise(done => setTimeout(done, 1500));';
		const bot = botFrom('a.mjs', loading + script('for (;;);'), {seconds: 0.2});
		expect(await bot.move(gameAfter(''))).toEqual({ok: true, value: 3});
		expect((await bot.move(gameAfter('111111'))).reason.detail).toBe(
			'it gave no answer within 0.2 s',
		);
		expect(await bot.move(gameAfter('4'))).toEqual({ok: true, value: 3});
	});
});

test('a move that is asked for while it thinks waits its turn', async () => {
	const bot = botFrom(
		'a.mjs',
		'export default ({step}) => new Promise(done => setTimeout(done, 50, step));',
	);
	const moves = await Promise.all([bot.move(gameAfter('4')), bot.move(gameAfter('444'))]);
	expect(moves.map(({value}) => value)).toEqual([1, 3]);
});
