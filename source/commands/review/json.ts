// What `review --json` prints, and the library returns.
import type * as Api from '../../api.js';
import {explainWin, winOf} from '../../coach/ending.js';
import type {Reason} from '../../coach/reason.js';
import {explainReason} from '../../coach/reason-words.js';
import type {Review} from '../../coach/review.js';
import {decisiveIndex, type Played} from '../../coach/story.js';
import {formatCell, formatMoves} from '../../notation/moves.js';
import {rulesAsJson} from '../../notation/rules-name.js';
import {columnOf} from '../../rules/board.js';
import type {Moves} from '../../rules/game.js';

/** A ready threat that was missed or allowed is a sequence of one move. */
function lineOf({kind, cells, proof}: Reason): Moves {
	return proof?.line ?? (kind === 'spoilt-threat' ? [] : cells.slice(0, 1).map(columnOf));
}

export function reasonAsJson(reason: Reason): Api.Reason {
	return {
		kind: reason.kind,
		cells: reason.cells.map(formatCell),
		line: formatMoves(lineOf(reason)),
		text: explainReason(reason).text,
	};
}

export function reviewAsJson(played: Played, review: Review): Api.Review {
	const {game, setUp} = played;
	const index = decisiveIndex({game, setUp}, review);
	const win = winOf(game, setUp);
	return {
		moves: formatMoves(game.moves),
		...rulesAsJson(game.rules),
		first: game.first,
		result: game.outcome,
		decisive: typeof index === 'number' ? index + 1 : null,
		plies: game.moves.map((column, at) => {
			const {scores = null, mistake = false, reason} = review[at] ?? {};
			return {column: column + 1, scores, mistake, reason: reason ? reasonAsJson(reason) : null};
		}),
		ending: win
			? {kind: win.kind, cells: win.cells.map(formatCell), text: explainWin(win).text}
			: null,
	};
}
