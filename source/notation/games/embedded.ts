// Games that a program wrote: in JSON, which includes our saves and reports, or in a link.

import {type Colour, colours} from '../../rules/players.js';
import {accept} from '../../rules/result.js';
import type {Rules} from '../../rules/rules.js';
import {quote} from '../../text/printable.js';
import {bracketsPattern, parseSize, type RulesGiven} from '../rules-name.js';
import {type Claim, mentionsIn, rulesIn} from '../stated-rules.js';
import {colourNamed} from '../statements.js';
import {comment, moveToken} from '../tokens.js';
import {
	type Attempt,
	blankOut,
	lineAt,
	refuseAt,
	severalGames,
	type Taken,
	type WrittenGame,
} from '../written.js';
import {readMoves, tokensOf} from './read-moves.js';

/** A game that can be read once its board is known. */
type Unread = (rules: Rules) => Attempt<WrittenGame>;

type Fields = Readonly<Record<string, unknown>>;

const objectStart: RegExp = /(?:\[\s{0,40})?\{\s{0,40}"[^"\n]{0,80}"\s*:/;
const rulesFields: readonly string[] = 'columns cols width rows height inarow connect'.split(' ');
const words: RegExp = /[^\s(){}[\]]+/g;
const position: RegExp = new RegExp(
	String.raw`(?<![^\s?&#;])pos=([^\s&#"'<>)\]]*(?: ${bracketsPattern})?)`,
	'gi',
);

const fieldsOf = (value: unknown): Fields => Object(value);
const textOf = (value: unknown): string => (typeof value === 'object' ? '?' : String(value ?? ''));

function colourIn(value: unknown): Colour | undefined {
	return typeof value === 'number' ? colours[value - 1] : colourNamed(textOf(value));
}

/** Reads text that must hold nothing but moves. */
function readField(text: string, line: number, rules: Rules): Attempt<WrittenGame> {
	if (text.trim() === '') return accept({moves: []});
	const tokens = tokensOf(text, rules, line);
	const read = tokens.some(({kind}) => kind === 'word') ? undefined : readMoves(tokens, {rules});
	return read ?? refuseAt(line, `${quote(text)} is not a list of moves; write them as 4453`);
}

function readObject(fields: Fields, line: number, rules: Rules): Attempt<WrittenGame> {
	const {moves, first, result, setUp = 0} = fields;
	// A small number is more likely a count.
	if (typeof moves !== 'string' && !Array.isArray(moves) && !/^\d{3,15}$/.test(textOf(moves))) {
		return refuseAt(line, 'the JSON holds no game; it needs "moves" as a list of columns');
	}

	if (first && !colourIn(first)) return refuseAt(line, '"first" must be red or yellow');
	if (!/^\d+$/.test(textOf(setUp))) return refuseAt(line, '"setUp" must be a number of moves');
	const columnIn = (move: unknown): string =>
		textOf(fieldsOf(move).column ?? fieldsOf(move).col ?? move);
	const read = Array.isArray(moves)
		? accept({moves: moves.map(move => moveToken(columnIn(move), line))})
		: readField(textOf(moves), line, rules);
	if (!read.ok) return read;
	const ending = fieldsOf(fields.ending);
	const winner = colourIn(ending.winner);
	return accept({
		...read.value,
		first: colourIn(first),
		winner: colours.find(colour => colour === result),
		setUp: Number(setUp),
		ending: winner && {winner, reason: textOf(ending.reason)},
		isOurs: ['seats', 'plies', 'threats'].some(name => name in fields),
	});
}

/** The fields of the one game that the JSON holds. */
function parseGame(json: string, line: number): Attempt<Fields> {
	let value: unknown;
	try {
		value = JSON.parse(json);
	} catch {
		const damaged = 'the JSON is damaged or cut short; copy all of it';
		return refuseAt(line, /\}\s*\{\s*"/.test(json) ? severalGames : damaged);
	}

	const listed = [fieldsOf(value).games ?? value].flat();
	const fields = fieldsOf(listed[0]);
	if ('column' in fields || 'col' in fields) return accept({moves: listed});
	return listed.length > 1 ? refuseAt(line, severalGames) : accept(fields);
}

/** Kaggle keeps them in `configuration`. The same names deeper down may mean anything. */
function rulesOf(fields: Fields): RulesGiven {
	const own = {...fieldsOf(fields.configuration), ...fields};
	const given = rulesIn(rulesFields.map(name => `${name}: ${textOf(own[name])}`).join());
	return {...given, board: parseSize(textOf(own.board)) ?? given.board};
}

/** Takes out the JSON, every address, and the moves in each `pos=`. */
export function takeEmbedded(text: string): Taken<Unread> & {readonly claims: Claim[]} {
	const start = text.search(objectStart);
	const end = text.lastIndexOf(text[start] === '[' ? ']' : '}') + 1;
	const found = start === -1 ? '' : text.slice(start, end > start ? end : undefined);
	const line = lineAt(text, start);
	const fields = parseGame(found, line);
	// An object with a board and no moves is left for those who read boards.
	const json = text.includes('"board"') && !text.includes('"moves"') ? '' : found;
	const rest = text.replace(json, blankOut);
	const linked = rest.split('\n').flatMap((line, at) =>
		Array.from(
			line.matchAll(position),
			([, moves = '']): Unread =>
				rules =>
					readField(moves.replace(/%2c|%20/gi, ' '), at + 1, rules),
		),
	);
	const isAddress = (word: string): boolean => /https?:\/\/|^www\.|(?:^|[?&#;])pos=/i.test(word);
	const addresses =
		rest.replace(new RegExp(comment, 'gi'), '').match(words)?.filter(isAddress) ?? [];
	const readJson: Unread = rules => (fields.ok ? readObject(fields.value, line, rules) : fields);
	return {
		taken: json ? [readJson, ...linked] : linked,
		claims: [
			fields.ok ? rulesOf(fields.value) : {},
			...mentionsIn([json, ...addresses].join('\n')),
		],
		rest: rest.replace(words, word => (isAddress(word) ? 'link' : word)),
	};
}
