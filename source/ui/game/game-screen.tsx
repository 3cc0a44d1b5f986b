import {type ReactElement, useState} from 'react';
import {computerToMove, gameNumberOf, humansOf, type Match, turnOf} from '../../match/match.js';
import {canRedo, canUndo} from '../../match/reducer.js';
import type {Table} from '../../match/table.js';
import {describeHint} from '../../play/hints.js';
import {type Colour, colourNames} from '../../rules/players.js';
import type {Key} from '../../terminal/keys.js';
import type {MenuItem} from '../kit/menu-layout.js';
import {type KeyHint, offer} from '../kit/status-bar.js';
import type {Theme} from '../kit/theme/theme.js';
import {describeFailure} from '../kit/use-task.js';
import {useView} from '../runtime/view.js';
import {dropColumn, stepAcross, useKeys} from '../use-keys.js';
import type {News} from '../use-news.js';
import type {Company} from './company.js';
import {cursorOf, MatchStage} from './match-stage.js';
import {menuKeys} from './status.js';
import type {EngineWork} from './use-engine.js';

export type Destination = 'menu' | 'help' | 'setup';

type Props = {
	readonly table: Table;
	readonly match: Match;
	readonly work: EngineWork;
	readonly company: Company | undefined;
	readonly news: News;
	readonly afterGameItems: readonly MenuItem[];
	readonly onOpen: (destination: Destination) => void;
};

/** Milliseconds for which the post-game menu ignores choices. */
export const menuGuard: number = 400;

function controlsOf({match, company}: Props): Colour[] {
	return company ? [company.colour] : humansOf(match.seats);
}

function noteOf(props: Props): string | undefined {
	const {match, work, company, news} = props;
	if (work.failure) return describeFailure(work.failure);
	const message = news.greeting ?? company?.note;
	if (message) return message;
	if (match.resigned) return `${colourNames[match.resigned]} resigned.`;
	if (computerToMove(match)) return 'The computer is thinking...';

	const cursor = cursorOf(match, controlsOf(props));
	if (!cursor) return undefined;
	if (company) return cursor.isWaiting ? 'Their turn.' : 'Your turn.';
	const hint = work.hints?.[cursor.column];
	if (hint) return describeHint(cursor.column + 1, hint);
	const isUntouched = gameNumberOf(match) === 1 && match.game.moves.length === 0;
	const isAlone = isUntouched && humansOf(match.seats).length === 2;
	return isAlone ? 'c: play the computer' : undefined;
}

function keysOf(theme: Theme, props: Props): KeyHint[] {
	const {match, company} = props;
	const isOver = !turnOf(match);
	const cursor = cursorOf(match, controlsOf(props));
	return offer([
		...(isOver ? menuKeys(theme) : []),
		cursor && [theme.glyphs.across, 'move'],
		cursor && !cursor.isWaiting && ['enter', 'drop'],
		!company && canUndo(match) && ['u', 'undo'],
		!company && canRedo(match) && ['r', 'redo'],
		!company && cursor && ['t', 'hints'],
		['m', 'menu'],
		['?', 'help'],
		['q', 'quit'],
	]);
}

export function GameScreen(props: Props): ReactElement {
	const {table, match, work, company, afterGameItems, onOpen} = props;
	const {theme, settings, changeSettings} = useView();
	const [refusal, setRefusal] = useState<{text: string; revision: number}>();
	const by = controlsOf(props);
	const complain = (text: string): void => setRefusal({text, revision: match.revision});

	function play(key: Key): void {
		// From the match on screen, not the table's: this same key may just have chosen Rematch.
		const cursor = cursorOf(match, by);
		if (!cursor) return;
		const aimed = stepAcross(key, cursor.column);
		if (aimed !== undefined) table.dispatch({type: 'aim', by, column: aimed});
		const column = dropColumn(key, cursor.column);
		if (column === undefined) return;
		const dropped = table.dispatch({type: 'drop', by, column});
		if (!dropped.ok && dropped.reason === 'column-full') complain(`Column ${column + 1} is full.`);
	}

	function travel(type: 'undo' | 'redo'): void {
		if (!table.dispatch({type}).ok) complain(`Nothing to ${type}.`);
	}

	useKeys(key => {
		if (refusal) setRefusal(undefined);
		if (key === 'm' || key === 'escape') onOpen('menu');
		else if (key === '?') onOpen('help');
		else if (company) play(key);
		else if (key === 'u' || key === 'r') travel(key === 'u' ? 'undo' : 'redo');
		else if (key === 't') changeSettings({hints: !settings.hints});
		else if (key === 'c') onOpen('setup');
		else if (key === 'e' && work.failure) work.retry();
		else play(key);
	});

	return (
		<MatchStage
			match={match}
			controls={by}
			company={company}
			hints={work.hints}
			note={refusal?.revision === match.revision ? refusal.text : noteOf(props)}
			warning={props.news.warning}
			keys={keysOf(theme, props)}
			menu={turnOf(match) ? undefined : {items: afterGameItems, guard: menuGuard}}
		/>
	);
}
