// A game in up to three parts: how it ended, the last chance, and the decisive move.
import {endingOf, outcomeOf} from '../match/ending.js';
import type {Snapshot} from '../match/match.js';
import {opponentOf} from '../rules/players.js';
import {explainWin, winOf} from './ending.js';
import {leaderAfter} from './judge.js';
import type {ReasonKind} from './reason.js';
import {explainReason} from './reason-words.js';
import type {Remark} from './remark.js';
import type {Review, ReviewedPly} from './review.js';
import {phrasesFor, sentences, type Voice} from './voice.js';

export type Played = Pick<Snapshot, 'game' | 'forfeit' | 'setUp'>;
export type Role = 'ending' | 'last-chance' | 'decisive';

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

/** These can be seen on the board, so they teach more than the ending does. */
const plainKinds: readonly ReasonKind[] = [
	'missed-win',
	'missed-block',
	'under-threat',
	'allowed-sequence',
	'missed-sequence',
	'spoilt-threat',
];

const forfeits = {resigned: 'resigned', time: 'ran out of time', absent: 'did not come back'};

function endingWithoutFour(played: Played, review: Review, voice: Voice): Remark {
	const say = phrasesFor(voice);
	const {game, forfeit} = played;
	const told = (text: string): Remark => ({text, board: game, marks: []});
	if (game.outcome === 'draw') return told('The board filled up with no four, so it is a draw.');
	if (game.outcome !== 'open') return told(sentences(`${say.name(game.outcome)} made four`));
	const last = review.at(-1);
	const leader = last && leaderAfter(last);
	const result = leader && (leader === 'draw' ? 'it is a draw' : say.does(leader, 'win'));
	return told(
		sentences(
			forfeit
				? `${say.name(opponentOf(forfeit.winner))} ${forfeits[forfeit.reason]}`
				: 'the game is not over',
			result && `with best play from here, ${result}`,
		),
	);
}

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

function titleOf(roles: readonly Role[], index: number, played: Played): string {
	const move = `move ${index + 1}`;
	const hasLoser = endingOf(played)?.winner !== undefined;
	if (roles.includes('decisive')) return `${hasLoser ? 'Decisive' : 'Last mistake'}: ${move}`;
	if (roles.includes('last-chance')) return `${hasLoser ? 'Last chance' : 'A chance'}: ${move}`;
	return outcomeOf(played) === 'open' ? 'How it stands' : 'How it ended';
}

/** `review` may still be filling in from the last move back. */
export function storyOf(played: Played, review: Review, voice: Voice = {}): Story {
	const {game, setUp} = played;
	const win = winOf(game, setUp);
	const endIndex = game.moves.length - (win ? 2 : 1);
	const chance = lastMove(played, review, ({reason}) => reason !== null && reason.kind !== 'deep');
	const decisive = lastMove(played, review, ({mistake}) => mistake);

	// A missed block or a disc under a threat is both the ending and the last chance.
	const endsByChance =
		win !== undefined && chance === endIndex && win.kind === review[endIndex]?.reason?.kind;
	const parts: Part[] = [];
	const add = (roles: Role[], index: number, remark: Remark): void =>
		void parts.push({roles, title: titleOf(roles, index, played), index, remark});
	if (!endsByChance) {
		add(
			['ending'],
			endIndex,
			win ? explainWin(win, voice) : endingWithoutFour(played, review, voice),
		);
	}

	const indices = [...new Set([chance, decisive])].filter(index => typeof index === 'number');
	for (const index of indices.sort((a, b) => b - a)) {
		const reason = review[index]?.reason;
		const roles: Role[] = endsByChance && index === chance ? ['ending'] : [];
		if (index === chance) roles.push('last-chance');
		if (index === decisive) roles.push('decisive');
		if (reason) add(roles, index, explainReason(reason, voice));
	}

	const isPlain = ({roles, index}: Part): boolean =>
		roles.includes('last-chance') && plainKinds.some(kind => kind === review[index]?.reason?.kind);
	const isComplete = chance !== undefined && decisive !== undefined;
	const opening = parts.find(isPlain) ?? (win ? parts[0] : (parts[1] ?? parts[0]));
	return {parts, opening: chance === undefined ? undefined : opening, isComplete};
}
