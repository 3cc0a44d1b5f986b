// The characters at a piece's centre. Each kind has a shape of its own, so none needs colour.
import {colourNames} from '../../../rules/players.js';
import type {Look} from '../theme/paint.js';
import type {Theme} from '../theme/theme.js';
import type {Art} from './drawings.js';
import type {Piece} from './pieces.js';

function initialOf({emblems}: Theme, {colour}: Piece): string {
	return emblems?.[colour] ?? colourNames[colour].charAt(0);
}

/** Who would get a hole. It is small, so that nobody takes it for a disc. */
function letterOf({colour}: Piece): string {
	return colour.charAt(0);
}

/** At most three characters. `unmarked` is for a disc that has nothing to say. */
export function faceOf(theme: Theme, piece: Piece, unmarked: string): string {
	const {glyphs, emblems} = theme;
	const emblem = emblems?.[piece.colour];
	switch (piece.kind) {
		case 'hole':
			return unmarked && glyphs.empty;
		case 'landing':
			return glyphs.landing;
		case 'threat':
			return `!${initialOf(theme, piece)}!`;
		case 'both-threats':
			return `${emblems?.red ?? 'R'}!${emblems?.yellow ?? 'Y'}`;
		case 'better':
			return `(${glyphs.star})`;
		case 'pair':
			return '<=>';
		case 'gets':
			return letterOf(piece);
		case 'key':
			return `|${letterOf(piece)}|`;
		case 'line':
			return `*${letterOf(piece)}*`;
		case 'tried':
			return '>x<';
		case 'star':
			return glyphs.star;
		case 'ghost':
			return `${emblem?.toLowerCase() ?? ''}${piece.number}`;
		case 'played':
			return `>${emblem ?? (unmarked || glyphs.lastMove)}<`;
		case 'winning':
			return emblem ? `*${emblem}*` : glyphs.star;
		case 'last':
			return emblem || unmarked ? `[${emblem ?? unmarked}]` : glyphs.lastMove;
		default:
			return emblem ?? unmarked;
	}
}

/** A disc with an even width and height has no centre, so its marks take two cells of each row. */
export function quadFaceOf(theme: Theme, piece: Piece): Art {
	const faces: Partial<Record<Piece['kind'], Art>> = {
		star: ['╱╲', '╲╱'],
		played: ['╲╱', '╱╲'],
		tried: ['╲╱', '╱╲'],
		threat: [`${initialOf(theme, piece)}!`, ''],
		'both-threats': ['R!', 'Y!'],
		better: [`${theme.glyphs.star} `, ''],
		pair: ['<>', ''],
		gets: [`${letterOf(piece)} `, ''],
		key: [`${letterOf(piece)}|`, ' |'],
		line: [`${letterOf(piece)}*`, ''],
		ghost: [String(piece.number).padStart(2), ''],
	};
	return faces[piece.kind] ?? [];
}

/** What the coach points at stands out from its hole as a small flag. */
export function flagLookOf({palette}: Theme, {kind, colour}: Piece): Look | undefined {
	if (kind === 'threat' || kind === 'line')
		return {tone: palette[colour].mark, on: palette[colour].disc};
	if (kind === 'both-threats' || kind === 'better' || kind === 'pair') {
		return {tone: palette.hole, on: palette.chosenNumber};
	}

	return undefined;
}
