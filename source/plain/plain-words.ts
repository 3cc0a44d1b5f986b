// Plain mode, which programs read. Its columns count from 0.

import {outcomeOf} from '../match/ending.js';
import {askIfSure} from '../match/extra-help.js';
import {computerToMove, type Match} from '../match/match.js';
import {canUndo} from '../match/reducer.js';
import {describeScore} from '../match/summary.js';
import {gridOf, isColumn} from '../rules/board.js';
import {type Game, moverOf} from '../rules/game.js';
import {lineWord, type Rules} from '../rules/rules.js';
import {type InputLine, tooLong} from '../text/lines.js';
import {quote} from '../text/printable.js';
import type {Occasion, Typed} from './dialogue.js';
import type {GameWords, Request} from './play-by-lines.js';

const letters = {red: 'R', yellow: 'Y', empty: ' '} as const;
const keywords = ['hint', 'why', 'plan', 'undo', 'redo', 'quit'] as const;
const cureFor = ({columns}: Rules): string => `Type a number from 0 to ${columns - 1}.`;
const helpFor = (rules: Rules): string =>
	`Get ${lineWord(rules)} in a row, column or diagonal. ${cureFor(rules)}\nOr type hint, why, undo, redo or quit.`;

const reply = (text: string): Typed<never> => ({reply: () => text});

export function formatPlainBoard(game: Game): string {
	const lines = gridOf(game.rules)
		.map(row => row.map(cell => letters[game.cells[cell] ?? 'empty']))
		.map(cells => `|${cells.join('|')}|`);
	return [...lines, '-'.repeat(game.rules.columns * 2 + 1)].join('\n');
}

/** Commas separate moves too, except in `2,5`, which is how much of the world writes a fraction. */
function wordsOf(line: string): string[] {
	return line
		.split(/\s+/)
		.flatMap(word => (/^[+-]?\d+,\d+$/.test(word) ? [word] : word.split(/[,;]/)))
		.filter(Boolean);
}

function readWord(word: string, rules: Rules): Typed<Request> {
	const cure = cureFor(rules);
	const text = word.normalize('NFKC').toLowerCase();
	const keyword = keywords.find(name => name === text);
	if (keyword) return {answer: keyword};
	if (text === 'help') return reply(helpFor(rules));

	if (/^[+-]?\d+$/.test(text)) {
		const column = Number(text);
		if (isColumn(rules, column)) return {answer: Math.abs(column)};
		return reply(`Column ${quote(word).slice(1, -1)} is off the board. ${cure}`);
	}

	const isFraction = /^[+-]?\d*[.,/\u2044]\d+$/.test(text);
	return reply(`${quote(word)} is not a ${isFraction ? 'whole ' : ''}number. ${cure}`);
}

function readMoves(line: InputLine, rules: Rules): Typed<Request>[] {
	if (line === tooLong) return [reply(`That line is too long: it is over 4 KB. ${cureFor(rules)}`)];
	return wordsOf(line).map(word => readWord(word, rules));
}

/** Reads a line's first word, as one of `answers`. */
function readChoice<Answer>(
	line: InputLine,
	answers: Readonly<Record<string, Answer>>,
	cure: string,
): Typed<Answer>[] {
	const [word] = line === tooLong ? [''] : wordsOf(line.toLowerCase());
	if (word === undefined) return [];
	return [Object.hasOwn(answers, word) ? {answer: answers[word] as Answer} : reply(cure)];
}

const sureAnswers = {y: 'yes', yes: 'yes', n: 'no', no: 'no', quit: 'quit'} as const;
const rematchAnswers = {y: 'rematch', yes: 'rematch', n: 'quit', no: 'quit', quit: 'quit'} as const;

function readRematch(line: InputLine, match: Match): Typed<Request>[] {
	const answers = {...rematchAnswers, ...(canUndo(match) && {undo: 'undo' as const})};
	return readChoice<Request>(line, answers, 'Type y for a rematch, or n to quit.');
}

export function plainWords(terminal: {isInteractive: boolean; ascii: boolean}): GameWords {
	function prompt(text: string, occasion: Occasion): string {
		if (terminal.isInteractive && occasion !== 'typed-ahead') return text;
		return occasion === 'blank-line' ? '' : `${text}\n`;
	}

	const rangeOf = ({columns}: Rules): string => `0${terminal.ascii ? '-' : '–'}${columns - 1}`;
	return {
		style: {prompt, say: texts => `${texts.join('\n')}\n`},
		zeroBased: true,
		opening: ({game}) => formatPlainBoard(game),
		turnQuestion: (position, turn) => ({
			topic: 'move',
			text: `Drop a ${turn} disk at column (${rangeOf(position.game.rules)}): `,
			position,
			read: line => readMoves(line, position.game.rules),
		}),
		sureQuestion: (position, column) => ({
			topic: 'sure',
			text: `${askIfSure(column)} (y/n): `,
			position,
			read: line => readChoice(line, sureAnswers, 'Type y to drop there, or n to choose again.'),
		}),
		change(before, after) {
			if (!computerToMove(before)) return formatPlainBoard(after.game);
			const drop = `drops a disk at column ${after.game.moves.at(-1)}`;
			return `The ${moverOf(before.game)} player ${drop}.\n${formatPlainBoard(after.game)}`;
		},
		fullColumn: column => `Column ${column} is full. Choose another.`,
		result(match) {
			const outcome = outcomeOf(match);
			return outcome === 'draw' ? 'The game is a draw.' : `The ${outcome} player won.`;
		},
		score: describeScore,
		rematchQuestion: position => ({
			topic: 'rematch',
			text: 'Rematch? (y/n): ',
			position,
			read: line => readRematch(line, position),
		}),
	};
}
