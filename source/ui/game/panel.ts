import {gameNumberOf, humansOf, type Match, scoreOf} from '../../match/match.js';
import {type Game, moverOf} from '../../rules/game.js';
import {type Colour, colourNames, colours} from '../../rules/players.js';
import {cut, padEnd, wrap} from '../../text/fit.js';
import {widthOf} from '../../text/width.js';
import {capitalise, count} from '../../text/words.js';
import type {Area} from '../kit/layout.js';
import {paint} from '../kit/theme/paint.js';
import {muted, strong, type Theme, token} from '../kit/theme/theme.js';
import type {Company} from './company.js';

/** Below this many rows, the panel does without its spacing. */
const roomyRows: number = 16;

function nameOf(
	{seats}: Match,
	colour: Colour,
	company: Company | undefined,
	width: number,
): string {
	if (company) {
		const tag = company.colour === colour ? ' (you)' : '';
		return cut(company.names[colour], width - tag.length) + tag;
	}

	if (seats[colour] !== 'human') return capitalise(seats[colour]);
	return humansOf(seats).length === 1 ? 'You' : '';
}

function seatLine(
	theme: Theme,
	match: Match,
	colour: Colour,
	width: number,
	company?: Company,
): string {
	const start = (side: string): string =>
		`${token(theme, colour)} ${paint(side.padEnd(7), {tone: theme.palette[colour].text, bold: true})}`;
	const points = String(scoreOf(match)[colour]);
	const room = width - widthOf(start('')) - points.length - 1;
	const name = nameOf(match, colour, company, room);
	const own = company?.colour === colour ? company.names[colour] : '';
	// A guest's name that has no room for its tag is shown whole, and the tag replaces the colour.
	const [side, shown] = name.startsWith(own)
		? [colourNames[colour], name]
		: ['You', cut(own, room)];
	return `${start(side)}${padEnd(shown, room)} ${strong(points)}`;
}

export function scorePanel(theme: Theme, match: Match, area: Area, company?: Company): string[] {
	const {draw} = scoreOf(match);
	const game = muted(
		theme,
		`Game ${gameNumberOf(match)}${draw > 0 ? `, ${count(draw, 'draw')}` : ''}`,
	);
	const seats = colours.map(colour => seatLine(theme, match, colour, area.width, company));
	if (area.height < roomyRows) return [game, ...seats, ''];
	return [strong('CONNECT FOUR'), game, '', ...seats, ''];
}

export function asideLines(theme: Theme, {width}: Area, company?: Company): string[] {
	const lines = (company?.asides ?? []).flatMap(text => wrap(text, width));
	return lines.length > 0 ? [...lines.map(line => muted(theme, line)), ''] : [];
}

/** The score in one line, for a window with no panel. */
export function scoreLine(theme: Theme, match: Match, width: number, company?: Company): string {
	const score = scoreOf(match);
	const room = Math.floor(width / 2) - 5;
	const nameFor = (colour: Colour): string =>
		company?.colour === colour && room < 12
			? 'You'
			: cut(nameOf(match, colour, company, room), room + 1) || colourNames[colour];
	return colours
		.map(colour => `${token(theme, colour)} ${nameFor(colour)} ${strong(String(score[colour]))}`)
		.join('  ');
}

const pairWidth: number = 12;

/** Numbered pairs of moves, in two columns. If they overflow, the earliest go. */
export function movesPanel(theme: Theme, game: Game, rows: number): string[] {
	const digits = game.moves.map((column, index) =>
		paint(String(column + 1), {tone: theme.palette[moverOf(game, index)].text}),
	);
	const pairs = Array.from({length: Math.ceil(digits.length / 2)}, (_, pair) => {
		const number = muted(theme, `${pair + 1}.`.padStart(3));
		return `${number} ${digits.slice(pair * 2, pair * 2 + 2).join(' ')}`;
	});
	const height = Math.max(1, rows - 1);
	const shown = pairs.slice(-2 * height);
	const lines = shown.slice(0, height).map((pair, row) => {
		const second = shown[row + height];
		return second ? padEnd(pair, pairWidth) + second : pair;
	});
	return [muted(theme, 'Moves'), ...lines];
}
