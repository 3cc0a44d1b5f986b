import {useLayoutEffect, useMemo, useReducer, useRef, useState} from 'react';
import type {Position} from '../../../match/match.js';
import type {Moves} from '../../../rules/game.js';
import {
	loadVariations,
	saveVariations,
	type VariationStore,
} from '../../../study/kept-variations.js';
import {sideLines, variationsOf} from '../../../study/variations.js';
import {openReview, type ReviewAction, type ReviewState, reduceReview} from './state.js';

type Options = {
	readonly store: VariationStore | undefined;
	/** Lines that came with the game's text. */
	readonly given: readonly Moves[];
	readonly tellsStory: boolean;
};

/** The review's state. It opens with the lines from last time, and saves each change to them. */
export function useReviewState(
	played: Position,
	{store, given, tellsStory}: Options,
): [ReviewState, (action: ReviewAction) => void] {
	const withLines = (lines: readonly Moves[]) =>
		variationsOf(played.game.moves, played.setUp, lines);
	const [kept] = useState(() => sideLines(withLines(store ? loadVariations(store, played) : [])));
	const [state, dispatch] = useReducer(reduceReview, undefined, () =>
		openReview(withLines([...kept, ...given]), tellsStory),
	);

	const saved = useRef(kept);
	const lines = useMemo(() => sideLines(state.variations), [state.variations]);
	useLayoutEffect(() => {
		if (!store || lines.join(' ') === saved.current.join(' ')) return;
		saveVariations(store, played, {before: saved.current, after: lines});
		saved.current = lines;
	}, [store, played, lines]);
	return [state, dispatch];
}
