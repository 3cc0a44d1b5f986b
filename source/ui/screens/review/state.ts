import type {Moves} from '../../../rules/game.js';
import {
	deleteLine,
	isOnGame,
	stepTo,
	switchLine,
	toGame,
	type Variations,
	visit,
} from '../../../study/variations.js';

/** What the coach is speaking of. With none, it is the board as the player has stepped to it. */
export type Focus =
	/** Whichever part of the story teaches most, once that is known. */
	| {readonly kind: 'opening'}
	| {readonly kind: 'part'; readonly part: number}
	| {readonly kind: 'move'};

export type ReviewState = {
	readonly variations: Variations;
	readonly focus: Focus | undefined;
	readonly showsValues: boolean;
	/** On a board too big to solve, the values go on improving until the player stops that. */
	readonly hasStoppedThinking?: boolean;
	/** Where the player was, if the values took the board back a move. */
	readonly beforeValues?: ReviewState | undefined;
	/** The arrows move a cursor, and do not step. */
	readonly isAiming: boolean;
	/** The best line is being played out from here. */
	readonly bestFrom: Moves | undefined;
};

export type ReviewAction =
	| {readonly type: 'step'; readonly to: number}
	| {readonly type: 'tell'; readonly focus: Focus; readonly move: number}
	| {readonly type: 'visit' | 'best-move' | 'best-line'; readonly moves: Moves}
	/** Keeps a line, and stays. */
	| {readonly type: 'keep'; readonly moves: Moves}
	| {readonly type: 'switch'; readonly step: 1 | -1}
	/** `moves` is the board that they are wanted for. */
	| {readonly type: 'values' | 'aim'; readonly moves: Moves}
	| {readonly type: 'back' | 'delete-line' | 'stop-thinking'};

export function openReview(variations: Variations, tellsStory: boolean): ReviewState {
	return {
		variations,
		focus: tellsStory ? {kind: 'opening'} : undefined,
		showsValues: false,
		isAiming: false,
		bestFrom: undefined,
	};
}

/** Whether Esc has something to undo here, before it closes the screen. */
export function canGoBack({variations, isAiming, showsValues}: ReviewState): boolean {
	return (
		isAiming || showsValues || (!isOnGame(variations) && variations.game.length > variations.floor)
	);
}

export function reduceReview(state: ReviewState, action: ReviewAction): ReviewState {
	const {variations} = state;
	const at = (moved: Variations): ReviewState => ({
		...state,
		variations: moved,
		focus: undefined,
		bestFrom: undefined,
		beforeValues: undefined,
	});
	const withoutValues = state.beforeValues ?? {...state, showsValues: false};

	switch (action.type) {
		case 'step':
			return at(stepTo(variations, action.to));
		case 'tell': {
			const told = {focus: action.focus, isAiming: false, showsValues: false};
			return {...at(toGame(variations, action.move)), ...told};
		}
		case 'visit':
			return at(visit(variations, action.moves));
		case 'best-line':
			return {...at(visit(variations, action.moves)), isAiming: false, bestFrom: action.moves};
		case 'best-move':
			return state.bestFrom ? {...state, variations: visit(variations, action.moves)} : state;
		case 'keep':
			return {
				...state,
				beforeValues: undefined,
				variations: {...variations, tree: visit(variations, action.moves).tree},
			};
		case 'switch':
			return at(switchLine(variations, action.step));
		case 'delete-line':
			return at(deleteLine(variations));
		case 'values':
			if (state.showsValues) return withoutValues;
			return {
				...at(visit(variations, action.moves)),
				showsValues: true,
				hasStoppedThinking: false,
				beforeValues: state,
			};
		case 'stop-thinking':
			return {...state, hasStoppedThinking: true};
		case 'aim':
			return {...at(visit(variations, action.moves)), isAiming: true};
		case 'back':
			if (state.isAiming) return {...state, isAiming: false};
			if (state.showsValues && !state.bestFrom) return withoutValues;
			return at(toGame(variations));
	}
}
