import {accuracyOf, describeAccuracy} from '../../coach/commentary.js';
import type {Plies} from '../../coach/judge.js';
import {describeOutcome} from '../../match/summary.js';
import type {Game} from '../../rules/game.js';
import {type Colour, colourNames, colours} from '../../rules/players.js';
import {firstThatFits, wrap} from '../../text/fit.js';
import {count} from '../../text/words.js';
import type {Area} from '../kit/layout.js';
import {paint} from '../kit/theme/paint.js';
import {muted, strong, type Theme, token} from '../kit/theme/theme.js';

const barWidth: number = 8;

/** Undefined once every move is judged. */
export function progressLine({glyphs, palette}: Theme, plies: Plies): string | undefined {
	const judged = plies.filter(Boolean).length;
	if (judged === plies.length) return undefined;
	const filled = Math.floor((judged / plies.length) * barWidth);
	const bar = glyphs.solid.repeat(filled) + glyphs.shade.repeat(barWidth - filled);
	return `Solving ${paint(bar, {tone: palette.accent})} ${judged}/${plies.length}`;
}

function figures(plies: Plies, name: (colour: Colour) => string): string {
	return colours
		.map(colour => {
			const {kept, played} = accuracyOf(plies, colour);
			return `${name(colour)}${kept}/${played}`;
		})
		.join(' ');
}

export function briefAccuracy(theme: Theme, plies: Plies): string {
	return figures(plies, colour => token(theme, colour));
}

/** Both players' figures in one line, for a window with no panel. */
export function accuracyLine(theme: Theme, plies: Plies, width: number): string {
	const byName = figures(plies, colour => `${colourNames[colour]} `);
	const wordings = [
		`Kept the result: ${byName}`,
		`Kept: ${byName}`,
		`Kept ${briefAccuracy(theme, plies)}`,
	];
	return firstThatFits(wordings, width);
}

export function reviewPanel(
	theme: Theme,
	{width, height}: Area,
	{game, plies, verdict}: {game: Game; plies: Plies; verdict: string | undefined},
): string[] {
	const space = height >= 14 ? [''] : [];
	const progress = progressLine(theme, plies);
	const players = colours.flatMap(colour =>
		wrap(describeAccuracy(plies, colour), width - 2).map(
			(line, row) => `${row === 0 ? token(theme, colour) : ' '} ${line}`,
		),
	);
	return [
		strong('REVIEW'),
		muted(theme, `${describeOutcome(game.outcome)}, ${count(game.moves.length, 'move')}`),
		...space,
		...(progress ? [progress] : players),
		...space,
		...(verdict ? wrap(verdict, width) : []),
	];
}
