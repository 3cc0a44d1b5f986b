// A game in up to three parts: how it ended, the last chance, and the move that decided it.

import {endingOf, outcomeOf} from '../match/ending.js';
import type {Snapshot} from '../match/match.js';
import {opponentOf} from '../rules/players.js';
import {describeMaking, explainWin, type Win, winOf} from './ending.js';
import {explainLostFromStart} from './lost-from-start.js';
import type {ReasonKind} from './reason.js';
import {explainReason} from './reason-words.js';
import {fitting, type Remark, withMarks} from './remark.js';
import type {Review, ReviewedPly} from './review.js';
import {explainStanding} from './standing.js';
import {explainSwing} from './swing.js';
import type {Voice} from './voice.js';

export type Played = Pick<Snapshot, 'game' | 'forfeit' | 'setUp'>;
export type Role = 'ending' | 'last-chance' | 'decisive' | 'lost-from-start' | 'swing';

export type Part = {
	/** More than one where a single move plays them all. */
	readonly roles: readonly Role[];
	/** At most 24 characters. */
	readonly title: string;
	/** The move that it is about, counted from 0; -1 in a game with none. */
	readonly index: number;
	readonly remark: Remark;
};

export type Story = {
	/** Those that are known so far, from the end of the game back. */
	readonly parts: readonly Part[];
	/** The one that teaches most; undefined until that is known. */
	readonly opening: Part | undefined;
	readonly isComplete: boolean;
};

/** These can be seen on the board, so they teach most. */
const plainKinds: readonly ReasonKind[] = [
	'missed-win',
	'missed-block',
	'under-threat',
	'allowed-sequence',
	'missed-sequence',
	'spoilt-threat',
];

/** The last such move of the loser's, or of anyone's if nobody lost. Undefined until it is known. */
function lastMove(
	played: Played,
	review: Review,
	test: (ply: ReviewedPly) => boolean,
): number | null | undefined {
	const winner = endingOf(played)?.winner;
	const index = review.findLastIndex(ply => !ply || (ply.mover !== winner && test(ply)));
	if (index < (played.setUp ?? 0)) return null;
	return review[index] && index;
}

/** The loser's last mistake or, with no loser, the last of all. Null if there is none. */
export function decisiveIndex(played: Played, review: Review): number | null | undefined {
	return lastMove(played, review, ({mistake}) => mistake);
}

/** The loser made no mistake, and that is proved. Only the board's own result counts. */
export function wasLostFromStart({game, setUp = 0}: Played, review: Review): boolean {
	const isLostMove = (ply: ReviewedPly | undefined): boolean =>
		ply !== undefined && (ply.mover === game.outcome || ply.before === 'loss');
	return winOf(game, setUp) !== undefined && review.slice(setUp).every(isLostMove);
}

function titleOf(
	{roles, index}: Omit<Part, 'title'>,
	played: Played,
	decisive: number,
	ply: ReviewedPly | undefined,
): string {
	const move = `move ${index + 1}`;
	if (roles.includes('lost-from-start')) return 'Lost from the start';
	if (roles.includes('swing')) return `Likely swing: ${move}`;
	const hasLoser = endingOf(played)?.winner !== undefined;
	if (roles.includes('decisive')) return `${hasLoser ? 'Turning point' : 'Last mistake'}: ${move}`;
	if (roles.includes('last-chance')) {
		if (ply?.after === 'win') return `Missed win: ${move}`;
		if (ply?.before === 'loss') return `A quicker loss: ${move}`;
		return `${index < decisive ? 'Earlier' : 'Last'} chance: ${move}`;
	}

	return outcomeOf(played) === 'open' ? 'How it stands' : 'How it ended';
}

/** A reason that is the ending too also shows the move that made the threat. */
function asEnding(remark: Remark, win: Win, voice: Voice): Remark {
	const text = fitting(`${remark.text} ${describeMaking(win, voice)}`.trim(), remark.text);
	return withMarks({...remark, text}, explainWin(win, voice).marks);
}

/** `review` may still be filling in from the last move back. */
export function storyOf(played: Played, review: Review, voice: Voice = {}): Story {
	const win = winOf(played.game, played.setUp);
	const end = played.game.moves.length - (win ? 2 : 1);
	const chance = lastMove(
		played,
		review,
		({reason, mistake}) => reason !== null && !(mistake && reason.kind === 'deep'),
	);
	const decisive = decisiveIndex(played, review);
	// A missed block or a disc under a threat is both the ending and the last chance.
	const endsByChance = win !== undefined && win.kind === review[end]?.reason?.kind;

	const untitled: Omit<Part, 'title'>[] = [];
	if (!endsByChance) {
		const remark = win ? explainWin(win, voice) : explainStanding(played, review.at(-1), voice);
		untitled.push({roles: ['ending'], index: end, remark});
	}

	const indices = [...new Set([chance, decisive])].filter(index => typeof index === 'number');
	for (const index of indices.sort((a, b) => b - a)) {
		const reason = review[index]?.reason;
		if (!reason) continue;
		const isEnding = endsByChance && index === end;
		const roles: Role[] = isEnding ? ['ending'] : [];
		if (index === chance) roles.push('last-chance');
		if (index === decisive) roles.push('decisive');
		const remark = explainReason(reason, voice);
		untitled.push({roles, index, remark: isEnding ? asEnding(remark, win, voice) : remark});
	}

	if (win && wasLostFromStart(played, review)) {
		const loser = opponentOf(win.winner);
		untitled.push({
			roles: ['lost-from-start'],
			...explainLostFromStart(played.game, review, loser, voice),
		});
	}

	const swing =
		decisive === null && explainSwing(played.game, review, endingOf(played)?.winner, voice);
	if (swing && swing.index !== chance) {
		untitled.push({roles: ['swing'], ...swing});
		untitled.sort((a, b) => b.index - a.index);
	}

	const parts = untitled.map(part => ({
		...part,
		title: titleOf(part, played, decisive ?? -1, review[part.index]),
	}));
	const isComplete = chance !== undefined && decisive !== undefined;
	const hasProof = ({index}: Part): boolean => review[index]?.reason?.kind !== 'deep';
	const isPlain = ({roles, index}: Part): boolean =>
		roles.includes('last-chance') &&
		index >= (decisive ?? -1) &&
		plainKinds.some(kind => kind === review[index]?.reason?.kind);
	// From what a player could most easily have seen, to what is only worth knowing.
	const plain = parts.find(isPlain);
	const opening =
		plain ??
		parts.find(part => part.roles.includes('decisive') && hasProof(part)) ??
		parts.find(({roles}) => roles.includes('lost-from-start')) ??
		parts.find(({roles}) => roles.includes('last-chance') && decisive === null) ??
		parts.find(({roles}) => roles.includes('swing')) ??
		(win ? parts[0] : (parts[1] ?? parts[0]));
	// The review works backwards, so no move that is still to come can outrank these.
	const isSettled = plain !== undefined || decisive !== undefined;
	return {
		parts,
		opening: isSettled ? opening : undefined,
		isComplete,
	};
}
