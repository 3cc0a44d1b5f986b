import {useState} from 'react';
import {askIfSure, shouldAsk} from '../../../match/extra-help.js';
import type {Match} from '../../../match/match.js';
import {type CursorControls, cursorKeys, digitKeys} from '../../kit/cursor-keys.js';
import {type MenuState, useMenu} from '../../kit/menu/use-menu.js';
import {type Binding, type BoundKey, bind} from '../../shell/bindings.js';

type Question = {readonly text: string; readonly menu: MenuState; readonly keys: BoundKey[]};

type Asking = {
	/** Drops a disc, unless the side that has extra help must be asked first. */
	readonly drop: (column: number) => void;
	readonly question: Question | undefined;
};

const dismissKey: Binding<() => void> = {
	keys: ['escape', 'u'],
	help: 'choose another column',
	label: 'back',
	run: dismiss => dismiss(),
};

/** "Are you sure?", beside the board. Another column's digit answers it too. */
export function useSureQuestion(match: Match, board: CursorControls): Asking {
	const [asked, setAsked] = useState<{column: number; revision: number}>();
	const column = asked?.revision === match.revision ? asked.column : undefined;
	const dismiss = (): void => setAsked(undefined);
	const menu = useMenu(
		column === undefined
			? []
			: [
					{label: 'No, let me look again', shortLabel: 'No', onChoose: dismiss},
					{label: 'Yes, drop it there', shortLabel: 'Yes', onChoose: () => board.drop(column)},
				],
	);

	function drop(to: number): void {
		const isAsked = shouldAsk(match, to);
		setAsked(isAsked ? {column: to, revision: match.revision} : undefined);
		(isAsked ? board.aim : board.drop)(to);
	}

	if (column === undefined) return {drop, question: undefined};
	const digits = cursorKeys.filter(({keys}) => keys === digitKeys);
	const keys = [...menu.keys, ...bind(digits, {...board, drop}), ...bind([dismissKey], dismiss)];
	return {drop, question: {text: askIfSure(column + 1), menu, keys}};
}
