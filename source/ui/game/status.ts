import {type Match, outcomeOf} from '../../match/match.js';
import {moverOf} from '../../rules/game.js';
import {colourNames} from '../../rules/players.js';
import type {KeyHint} from '../kit/status-bar.js';
import {badge, type Theme} from '../kit/theme/theme.js';

/** Whose turn it is, or how the game ended. */
export function statusOf(theme: Theme, match: Match): string {
	const outcome = outcomeOf(match);
	if (outcome === 'draw') return badge(theme, 'Draw');
	if (outcome !== 'open') return badge(theme, `${colourNames[outcome]} wins`, outcome);
	const mover = moverOf(match.game);
	return badge(theme, `${colourNames[mover]} to move`, mover);
}

export function menuKeys({glyphs}: Theme): KeyHint[] {
	return [
		[glyphs.upDown, 'choose'],
		['enter', 'select'],
	];
}

export const leavingKeys: readonly KeyHint[] = [
	['esc', 'back'],
	['q', 'quit'],
];
