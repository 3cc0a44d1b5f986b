// How a listener is asked things. Any question also takes questions about the board in return.

import type {Position} from '../../match/match.js';
import {accept, type Result, refuse} from '../../rules/result.js';
import type {Rules} from '../../rules/rules.js';
import {type InputLine, tooLong} from '../../text/lines.js';
import type {Question, Style, Typed} from '../dialogue.js';
import {describeBoard, describeColumn, describeMoves, describeRow} from './board-words.js';

type Asking<Keyword extends string> = {
	readonly text: string;
	readonly position: Position;
	readonly keywords: readonly Keyword[];
	readonly help: string;
};

/** Dictation writes small numbers as words. */
const numberWords: readonly string[] = 'zero one two three four five six seven eight nine'.split(
	' ',
);

const aboutQuestions = ({columns, rows}: Rules): string =>
	`Columns go from 1 on the left to ${columns}, and rows from 1 at the bottom to ${rows}. ` +
	'To hear the board, type board, column 4, row 1 or moves. Type quit to stop.';

/** One sentence a line, so that a listener can go back over them. */
export function inLines(text: string): string {
	return `${text.replace(/(?<=[.!?]) (?=[A-Z])/g, '\n')}\n`;
}

export const spokenStyle: Style = {
	say: texts => inLines(texts.join(' ')),
	prompt: (text, occasion) => (occasion === 'typed-ahead' ? '' : inLines(text)),
};

function numberOf(word: string = ''): number | undefined {
	if (/^\d+$/.test(word)) return Number(word);
	return numberWords.includes(word) ? numberWords.indexOf(word) : undefined;
}

/** A column to drop in, or a column or row to hear. */
function readPlace(
	{columns, rows}: Rules,
	kind: 'drop' | 'column' | 'row',
	word?: string,
): Result<Typed<number>, string> {
	const number = numberOf(word);
	const [place, most] = kind === 'row' ? ['row', rows] : ['column', columns];
	if (number === undefined) {
		return kind === 'drop'
			? refuse('That was not understood. Type help for the choices.')
			: refuse(`Which ${place}? Type, for example, ${place} 1.`);
	}

	if (number < 1 || number > most)
		return refuse(`There is no such ${place}. They go from 1 to ${most}.`);
	if (kind === 'drop') return accept({answer: number - 1});
	const describe = kind === 'row' ? describeRow : describeColumn;
	return accept({reply: ({game}) => describe(game, number - 1)});
}

function wordsOf(line: string): string[] {
	return line
		.normalize('NFKC')
		.toLowerCase()
		.replace(/[.!]\s*$/, '')
		.replace(/^(column|row)(?=\d)/, '$1 ')
		.split(/\s+|,\s/)
		.filter(Boolean);
}

/** Its answer is a column, counted from 0, or a keyword. */
export function spokenQuestion<Keyword extends string>({
	text,
	position,
	keywords,
	help,
}: Asking<Keyword>): Question<number | Keyword | 'quit'> {
	const {rules} = position.game;
	type Heard = Typed<number | Keyword | 'quit'>;
	const meanings = new Map<string, Heard>([
		...[...keywords, 'quit' as const].map((answer): [string, Heard] => [answer, {answer}]),
		['board', {reply: ({game}) => describeBoard(game)}],
		['moves', {reply: describeMoves}],
		['help', {reply: () => `${help} ${aboutQuestions(rules)}`}],
	]);

	/** All of a line is understood or none is, so that a stray sentence never drops a disc. */
	function read(line: InputLine): Heard[] {
		if (line === tooLong) return [{reply: () => 'That line is too long.'}];
		const words = wordsOf(line);
		const heard: Heard[] = [];
		for (let word = words.shift(); word !== undefined; word = words.shift()) {
			if (meanings.has(`${word} ${words[0]}`)) word += ` ${words.shift()}`;
			const known = meanings.get(word);
			const kind = word === 'column' || word === 'row' ? word : 'drop';
			const meant = known
				? accept(known)
				: readPlace(rules, kind, kind === 'drop' ? word : words.shift());
			if (!meant.ok) return [{reply: () => meant.reason}];
			heard.push(meant.value);
		}

		return heard;
	}

	return {topic: keywords.join(), text, position, read};
}
