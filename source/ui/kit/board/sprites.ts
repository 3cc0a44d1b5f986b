import {formatCells, parseCells} from '../../../terminal/cells.js';
import {centre} from '../../../text/fit.js';
import {defaultTone, type Look, paint, type Tone} from '../theme/paint.js';
import type {Theme} from '../theme/theme.js';
import type {Art, Drawing} from './drawings.js';
import {faceOf, flagLookOf, quadFaceOf} from './faces.js';
import {isAbove, isEmpty, type Piece} from './pieces.js';

/** Styled rows, each as wide as a disc. */
export type Sprite = readonly string[];

/** ASCII has no shapes to fill, so its board is lines on the terminal's own background. */
export function hasField({hasColour, glyphSet}: Theme): boolean {
	return hasColour && glyphSet !== 'ascii';
}

function tonesOf(theme: Theme, piece: Piece): {body: Tone; field: Tone} {
	const {kind, colour} = piece;
	const {palette} = theme;
	const field = hasField(theme) && !isAbove(piece) ? palette.board : defaultTone;
	if (kind === 'hole') return {body: hasField(theme) ? palette.hole : palette.muted, field};
	const side = palette[colour];
	if (kind === 'faded' || kind === 'waiting' || (kind === 'ghost' && hasField(theme)))
		return {body: side.faded, field};
	return {body: hasField(theme) ? side.disc : side.text, field};
}

/** So small a disc is lost on blue, so it gets a dark ground, and a winning one a bright ground. */
function characterLook(theme: Theme, piece: Piece): Look {
	const {palette} = theme;
	const {body} = tonesOf(theme, piece);
	const isWinning = piece.kind === 'winning';
	const flag = flagLookOf(theme, piece);
	if (!hasField(theme)) return {tone: body, bold: isWinning, inverse: isWinning || !!flag};
	if (flag) return flag;
	if (piece.kind === 'ghost') return {tone: palette[piece.colour].mark, on: body};
	if (isWinning) return {tone: palette[piece.colour].mark, on: body};
	if (isAbove(piece)) return {tone: body};
	return {tone: piece.kind === 'hole' ? palette.number : body, on: palette.hole};
}

function characterSprite(theme: Theme, {discWidth, discHeight}: Drawing, piece: Piece): Sprite {
	const {glyphs, palette} = theme;
	const face = faceOf(theme, piece, glyphs.disc);
	const ground = hasField(theme) && !isAbove(piece) ? palette.hole : defaultTone;
	return Array.from({length: discHeight}, (_, row) =>
		row === Math.floor(discHeight / 2)
			? paint(centre(face, discWidth), characterLook(theme, piece))
			: paint(' '.repeat(discWidth), {on: ground}),
	);
}

function paintArt(theme: Theme, row: string, isLowerHalf: boolean, tone: Tone, on: Tone): string {
	if (!hasField(theme) || theme.glyphSet !== 'unicode') return paint(row, {tone, on});
	// An inverted space has no gaps, whatever the font, and needs no change of colour.
	return Array.from(row, glyph => {
		if (glyph === '█') return paint(' ', {tone, on, inverse: true});
		return paint(glyph, {tone, on, inverse: isLowerHalf && /[▁-▇]/.test(glyph)});
	}).join('');
}

function marksOf(theme: Theme, {discHeight}: Drawing, piece: Piece): Art {
	if (discHeight % 2 === 0) return quadFaceOf(theme, piece);
	const face = faceOf(theme, piece, '');
	return face === '' ? [] : [hasField(theme) ? face : centre(face, 3)];
}

function roundSprite(theme: Theme, drawing: Drawing, art: Art, piece: Piece): Sprite {
	const {palette} = theme;
	const side = palette[piece.colour];
	const {body: ownTone, field} = tonesOf(theme, piece);
	// A character would change the outline of a disc with no centre, so only tones mark these two.
	const smallKind = art.length % 2 === 0 && piece.kind;
	const body = isEmpty(piece) ? palette.hole : smallKind === 'last' ? side.latest : ownTone;
	const markLook = hasField(theme)
		? (flagLookOf(theme, piece) ?? {tone: isEmpty(piece) ? side.disc : side.mark, on: body})
		: {tone: body, bold: true, inverse: piece.kind === 'winning'};
	const marks = marksOf(theme, drawing, piece);
	const firstMarkRow = (art.length - marks.length) / 2;

	return art.map((row, index) => {
		const draw = (part: string): string =>
			paintArt(theme, part, index >= art.length / 2, body, field);
		const mark = marks[index - firstMarkRow];
		const rim = (glyph: string): string => paint(glyph, {tone: side.disc, on: field});
		if (smallKind === 'landing')
			return rim(row.charAt(0)) + draw(row.slice(1, -1)) + rim(row.slice(-1));
		if (!mark) return draw(row);
		const inset = Math.floor((row.length - mark.length) / 2);
		return draw(row.slice(0, inset)) + paint(mark, markLook) + draw(row.slice(inset + mark.length));
	});
}

function drawSprite(theme: Theme, drawing: Drawing, piece: Piece): Sprite {
	const art = drawing.art?.[piece.colour];
	const isRound = art && (hasField(theme) || !(isEmpty(piece) || piece.kind === 'ghost'));
	const rows = isRound
		? roundSprite(theme, drawing, art, piece)
		: characterSprite(theme, drawing, piece);
	// Going through cells merges neighbouring styles, which shortens every frame.
	return rows.map(row => formatCells(parseCells(row)));
}

const drawn = new WeakMap<Theme, Map<string, Sprite>>();

export function spriteOf(theme: Theme, drawing: Drawing, piece: Piece): Sprite {
	const sprites = drawn.get(theme) ?? new Map<string, Sprite>();
	const key = `${drawing.discWidth} ${drawing.discHeight} ${piece.kind} ${piece.colour} ${piece.number}`;
	const sprite = sprites.get(key) ?? drawSprite(theme, drawing, piece);
	drawn.set(theme, sprites.set(key, sprite));
	return sprite;
}
