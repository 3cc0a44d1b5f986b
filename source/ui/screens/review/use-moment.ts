import {useMemo} from 'react';
import {describeNoDecisive} from '../../../coach/commentary.js';
import {type WinKind, winOf} from '../../../coach/ending.js';
import type {ReasonKind} from '../../../coach/reason.js';
import {explainReason} from '../../../coach/reason-words.js';
import type {Remark} from '../../../coach/remark.js';
import type {Review, ReviewedPly} from '../../../coach/review.js';
import {type Part, type Played, type Story, storyOf} from '../../../coach/story.js';
import type {Voice} from '../../../coach/voice.js';
import type {ProvingEngine} from '../../../engine/prover.js';
import type {Snapshot} from '../../../match/match.js';
import {type Game, gameOf} from '../../../rules/game.js';
import type {Colour} from '../../../rules/players.js';
import {isOnGame, movesOnBoard, toGame, type Variations} from '../../../study/variations.js';
import type {TaskState} from '../../kit/use-task.js';
import type {ReviewState} from './state.js';
import {useLastMove, useReview} from './use-analysis.js';

/** Where a review stands, and what the coach has to say there. */
export type Moment = {
	readonly voice: Voice;
	readonly review: Review;
	readonly story: Story;
	readonly part: Part | undefined;
	readonly variations: Variations;
	/** The board after the chosen move. */
	readonly game: Game;
	readonly ply: ReviewedPly | undefined;
	readonly title: string | undefined;
	readonly remark: Remark | undefined;
	/** What the remark is about, if the coach has a name for it. */
	readonly idea: ReasonKind | WinKind | undefined;
	readonly tasks: readonly TaskState<unknown>[];
};

function partOf({focus}: ReviewState, {parts, opening}: Story): Part | undefined {
	if (focus?.kind === 'opening') return opening ?? parts[0];
	return focus?.kind === 'part' ? parts[focus.part] : undefined;
}

/** A story with no decisive move ends by saying so. */
function withVerdict(story: Story, verdict: string | undefined): Story {
	const last = story.parts.at(-1);
	if (!verdict || !last) return story;
	const told = {...last, remark: {...last.remark, text: `${last.remark.text} ${verdict}`}};
	const opening = story.opening === last ? told : story.opening;
	return {...story, parts: story.parts.with(-1, told), opening};
}

/** A remark may be about the board before the move, but stepping must show the board after it. */
function heldTo(game: Game, remark: Remark): Remark {
	const isOnBoard = remark.board.moves.length === game.moves.length;
	return isOnBoard ? remark : {text: remark.text, board: game, marks: []};
}

export function useMoment(
	engine: ProvingEngine,
	played: Played & Pick<Snapshot, 'names'>,
	you: Colour | undefined,
	state: ReviewState,
): Moment {
	const voice = useMemo((): Voice => ({you, names: played.names}), [you, played]);
	const reviewing = useReview(engine, played);
	const review = reviewing.value;
	const story = useMemo(
		() => withVerdict(storyOf(played, review, voice), describeNoDecisive(played, review, voice)),
		[played, review, voice],
	);
	const part = partOf(state, story);
	const variations = part ? toGame(state.variations, part.index + 1) : state.variations;

	const moves = movesOnBoard(variations);
	// biome-ignore lint/correctness/useExhaustiveDependencies: the same moves make the same game.
	const game = useMemo(() => gameOf(moves, played.game), [moves.join(), played]);
	const isPlayed = isOnGame(variations);
	const judging = useLastMove(engine, isPlayed || state.bestFrom ? undefined : game);
	const ply = isPlayed ? review[moves.length - 1] : judging.value;

	// In the game, the values are about the next move, and words about the last would muddle them.
	const reason = state.bestFrom || (state.showsValues && isPlayed) ? undefined : ply?.reason;
	const isTold = state.focus !== undefined;
	const ofMove = useMemo(() => {
		const remark = reason ? explainReason(reason, voice) : undefined;
		return remark && (isTold ? remark : heldTo(game, remark));
	}, [reason, voice, isTold, game]);

	const idea = part?.roles.includes('ending')
		? winOf(played.game, played.setUp)?.kind
		: reason?.kind;
	return {
		voice,
		review,
		story,
		part,
		variations,
		game,
		ply,
		title: part?.title ?? `${ply?.mistake ? 'Mistake' : 'Slip'}: move ${moves.length}`,
		remark: part?.remark ?? ofMove,
		idea: idea === 'deep' ? undefined : idea,
		tasks: [reviewing, judging],
	};
}
