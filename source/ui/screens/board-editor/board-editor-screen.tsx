import {type ReactElement, useMemo, useState} from 'react';
import {discsOf, gameOfCells} from '../../../notation/boards/game-of-cells.js';
import {cellAt, columnOf} from '../../../rules/board.js';
import {type Discs, type Game, landingRow, newGame} from '../../../rules/game.js';
import {type Colour, opponentOf} from '../../../rules/players.js';
import {capitalise} from '../../../text/words.js';
import {CoachStage, useCoachLayout} from '../../kit/coach/coach-stage.js';
import {statusOf} from '../../kit/match/status.js';
import {useCursor} from '../../kit/use-cursor.js';
import {bind} from '../../shell/bindings.js';
import type {ScreenProps} from '../../shell/routes.js';
import {useKeys} from '../../shell/use-keys.js';
import {editorKeys} from './keys.js';

type Props = ScreenProps['board-editor'];

/** The side with fewer discs, which is the one that a legal board most likely wants next. */
function nextColour(discs: Discs, first: Colour): Colour {
	return discsOf(discs, first) > discsOf(discs, opponentOf(first)) ? opponentOf(first) : first;
}

function reach(discs: Discs, first: Colour): ReturnType<typeof gameOfCells> {
	const found = gameOfCells(discs, first);
	return !found.ok && found.reason.kind === 'other-first'
		? gameOfCells(discs, found.reason.first)
		: found;
}

/** Drops and removes discs of either colour, in any order. */
export function BoardEditorScreen({from, onDone}: Props): ReactElement {
	const {rules} = from;
	const [cells, setCells] = useState(from.cells);
	const [first, setFirst] = useState(from.first);
	const reached = useMemo(() => reach({rules, cells}, first), [rules, cells, first]);
	const game = useMemo(
		(): Game => ({...newGame({rules, first: nextColour({rules, cells}, first)}), cells}),
		[rules, cells, first],
	);

	function add(column: number, colour: Colour): void {
		const row = landingRow(game, column);
		if (row !== undefined) setCells(cells.with(cellAt(column, row), colour));
	}

	function remove(column: number): void {
		const top = cellAt(column, (landingRow(game, column) ?? rules.rows) - 1);
		if (columnOf(top) === column) setCells(cells.with(top, undefined));
	}

	const controls = useCursor(game, true, column => add(column, game.first));
	const column = controls.cursor?.column ?? 0;
	const status = reached.ok ? statusOf({game: reached.value}) : undefined;
	const coach = useCoachLayout(rules, {
		title: 'Set up a board',
		text: reached.ok
			? `${status?.text}. Press a to analyse it.`
			: `${capitalise(reached.reason.message)}.`,
		note: controls.refusal,
	});
	const own = bind(editorKeys, {
		...controls,
		add: (colour: Colour): void => add(column, colour),
		remove: (): void => remove(column),
		clear: (): void => setCells(newGame({rules}).cells),
		swapFirst: (): void => setFirst(opponentOf(first)),
		finish: reached.ok ? (): void => onDone(reached.value) : undefined,
	});
	const keys = useKeys([...coach.keys, ...own], {about: () => ({paragraphs: []})});
	return <CoachStage {...{coach, status, keys}} board={{game, cursor: controls.cursor}} />;
}
