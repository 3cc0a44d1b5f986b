import {accept, type Result} from '../../rules/result.js';
import {readMoveList} from '../move-text/move-list.js';
import type {Fault, Found, TextLine, WrittenGame} from '../written.js';

const position: RegExp = /(?:^|[\s?&#;])pos=([^\s&#"'<>)\]]*)/gi;
const anchor: RegExp = /<a href[^<>]*>|<\/a>/gi;

/** Takes the moves from each `pos=`, and every address out of the text. */
export function findLinks(lines: readonly TextLine[]): Result<Found, Fault> {
	const games: WrittenGame[] = [];
	for (const {line, text} of lines) {
		for (const [, written = ''] of text.matchAll(position)) {
			const moves = readMoveList(written.replace(/%2c|%20/gi, ' '), line);
			if (!moves.ok) return moves;
			games.push({line, moves: moves.value});
		}
	}

	const isAddress = (word: string): boolean => /https?:\/\/|^www\.|(?:^|[?&#;])pos=/i.test(word);
	const rest = lines.map(({line, text}) => ({
		line,
		text: text
			.replace(anchor, ' ')
			.replace(/[^\s(){}[\]]+/g, word => (isAddress(word) ? 'Link' : word)),
	}));
	return accept({games, rest});
}
