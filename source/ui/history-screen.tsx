import {type ReactElement, useMemo, useState} from 'react';
import {
	describeDate,
	describeOpponent,
	describeResult,
	describeTally,
	type LevelRecord,
	type PastGame,
	recordsOf,
} from '../match/history.js';
import {humansOf} from '../match/match.js';
import {cut} from '../text/fit.js';
import {count} from '../text/words.js';
import {leavingKeys} from './game/status.js';
import {windowStart} from './kit/layout.js';
import {Lines} from './kit/lines.js';
import {Page, pageArea} from './kit/page.js';
import {offer} from './kit/status-bar.js';
import {paint} from './kit/theme/paint.js';
import {muted, type Theme} from './kit/theme/theme.js';
import {useView} from './runtime/view.js';
import {stepDown, useKeys} from './use-keys.js';

type Props = {
	readonly games: readonly PastGame[];
	readonly initialIndex: number;
	readonly status: string;
	readonly note: string | undefined;
	readonly onResume: (game: PastGame) => void;
	readonly onReview: (game: PastGame, index: number) => void;
	readonly onClose: () => void;
};

const fewestGameRows: number = 8;

function recordLines(theme: Theme, records: readonly LevelRecord[]): string[] {
	if (records.length === 0) return [];
	const row = (level: string, unaided: string, aided: string): string =>
		`${level.padEnd(9)}${unaided.padEnd(7)} ${aided}`;
	return [
		muted(theme, 'Won-drawn-lost'),
		muted(theme, row('Level', 'Unaided', 'Aided')),
		...records.map(each => row(each.level, describeTally(each.unaided), describeTally(each.aided))),
		'',
	];
}

function gameLine(game: PastGame, width: number): string {
	const date = describeDate(game.playedAt);
	const opponent = describeOpponent(game);
	const result = describeResult(game);
	const {length} = game.game.moves;
	if (width >= 60) {
		const aided = game.aids.length > 0 ? 'aided' : '';
		const moves = count(length, 'move').padEnd(10);
		return `${date}  ${opponent.padEnd(20)}${result.padEnd(12)}${moves}${aided}`;
	}

	const day = date.slice(5, 10);
	const who = (humansOf(game.seats).length === 0 ? 'watched' : opponent).padEnd(8);
	if (width >= 30) return `${day} ${who} ${result.padEnd(10)} ${String(length).padStart(2)}`;
	const short = result.replace(/^You | won$/, '').replace('Unfinished', 'open');
	return `${day} ${who} ${cut(short, 4).padEnd(4)} ${String(length).padStart(2)}`;
}

export function HistoryScreen(props: Props): ReactElement {
	const {games, status, note, onResume, onReview, onClose} = props;
	const {size, theme} = useView();
	const {width, height} = pageArea(size);
	const [index, setIndex] = useState(props.initialIndex);
	const [wantsRecord, setWantsRecord] = useState(false);
	const record = recordLines(
		theme,
		useMemo(() => recordsOf(games), [games]),
	);
	// In a low window, the record and the list take turns.
	const takeTurns = record.length > 0 && height - record.length < fewestGameRows;
	const showsList = !(takeTurns && wantsRecord);
	const heading = takeTurns && showsList ? [] : record;
	const listHeight = showsList ? height - heading.length : 0;
	const chosen = showsList ? games[index] : undefined;
	const canResume = chosen?.game.outcome === 'open';

	useKeys(key => {
		if (key === 'escape') onClose();
		else if (key === 'r') setWantsRecord(!wantsRecord);
		else if (!chosen) return;
		else if (key === 'enter' && canResume) onResume(chosen);
		else if (key === 'enter' || key === 'v') onReview(chosen, index);
		else setIndex(stepDown(key, index, games.length - 1, listHeight) ?? index);
	});

	const first = windowStart(index, games.length, listHeight);
	const list = games.slice(first, first + listHeight).map(game => {
		const line = gameLine(game, width - 2);
		const look = {tone: theme.palette.accent, bold: true};
		return game === chosen ? paint(`${theme.glyphs.pointer} ${line}`, look) : `  ${line}`;
	});
	const keys = offer([
		chosen && ['enter', canResume ? 'resume' : 'review'],
		takeTurns && ['r', showsList ? 'record' : 'games'],
		canResume && ['v', 'review'],
		chosen && [theme.glyphs.upDown, 'choose'],
		...leavingKeys,
	]);

	return (
		<Page
			title={chosen ? `History  ${index + 1} of ${games.length}` : 'History'}
			status={status}
			note={note}
			keys={keys}
		>
			<Lines
				lines={games.length > 0 ? [...heading, ...list].slice(0, height) : ['No games yet.']}
			/>
		</Page>
	);
}
