import {isDeepStrictEqual} from 'node:util';
import {Text} from 'ink';
import {type ReactElement, useMemo, useState} from 'react';
import {endingOf} from '../../../match/ending.js';
import {type PastGame, recordsOf} from '../../../match/history.js';
import type {Snapshot} from '../../../match/match.js';
import {listKeys} from '../../kit/list-keys.js';
import {statusOf} from '../../kit/match/status.js';
import {Page, pageRoom} from '../../kit/page.js';
import {useNews} from '../../kit/use-news.js';
import {useView, useWatched} from '../../runtime/view.js';
import {bind} from '../../shell/bindings.js';
import {useNavigation} from '../../shell/navigation.js';
import {useKeys} from '../../shell/use-keys.js';
import type {Archive, Sitting} from '../../sitting.js';
import {loadReview} from '../review/load.js';
import {historyKeys} from './keys.js';
import {GameList, RecordTable, recordRows} from './tables.js';

type Props = {
	readonly sitting: Sitting;
	readonly archive: Archive;
	/** As they were read when the screen opened. */
	readonly games: readonly PastGame[];
	readonly onPlayOn: (snapshot: Snapshot) => void;
};

const fewestGameRows: number = 8;

export function HistoryScreen({sitting, archive, onPlayOn, ...props}: Props): ReactElement {
	const {table, computer, inbox} = sitting;
	const {width, height} = pageRoom(useView().size);
	const {open, close} = useNavigation();
	const match = useWatched(table);
	const {warning} = useNews(inbox);
	const [games, setGames] = useState(props.games);
	const [index, go] = useState(0);
	const [wantsRecord, setWantsRecord] = useState(false);

	const records = useMemo(() => recordsOf(games), [games]);
	// In a low window, the record and the list take turns.
	const takeTurns = records.length > 0 && height - recordRows(records) < fewestGameRows;
	const showsList = !(takeTurns && wantsRecord);
	const showsRecord = records.length > 0 && !(takeTurns && showsList);
	const page = height - (showsRecord ? recordRows(records) : 0);
	const chosen = showsList ? games[index] : undefined;

	function review(played: PastGame): void {
		// Reviewing the game in play is as good as a hint. That saves it anew, and outdates the list.
		if (!endingOf(played) && isDeepStrictEqual(played.game, match.game)) {
			table.dispatch({type: 'hint', revision: match.revision});
			setGames(archive.pastGames());
		}

		open(loadReview({played, computer, onPlayOn}));
	}

	function resume(game: PastGame): void {
		archive.resume(game);
		close?.();
	}

	const keys = useKeys([
		...bind(historyKeys, {
			review: chosen && ((): void => review(chosen)),
			resume: chosen && !endingOf(chosen) ? (): void => resume(chosen) : undefined,
			otherPart: takeTurns ? (showsList ? 'record' : 'games') : undefined,
			swap: () => setWantsRecord(!wantsRecord),
		}),
		...(chosen
			? bind(listKeys, {at: index, last: games.length - 1, page, go, label: 'choose'})
			: []),
	]);

	return (
		<Page
			title={chosen ? `History  ${index + 1} of ${games.length}` : 'History'}
			status={statusOf(match)}
			note={warning}
			keys={keys}
		>
			{games.length === 0 && <Text>No games yet.</Text>}
			{showsRecord && <RecordTable records={records} />}
			{showsList && <GameList {...{games, index, width}} height={page} />}
		</Page>
	);
}
