import {isDeepStrictEqual} from 'node:util';
import {Box, Text} from 'ink';
import {type ReactElement, useMemo, useState} from 'react';
import {endingOf} from '../../../match/ending.js';
import {type PastGame, recordsOf} from '../../../match/history.js';
import {matchWinnerOf, nextGame, type Snapshot} from '../../../match/match.js';
import {listKeys} from '../../kit/list-keys.js';
import {Page, pageRoom} from '../../kit/page.js';
import {useNews} from '../../kit/use-news.js';
import {useView, useWatched} from '../../runtime/view.js';
import {bind} from '../../shell/bindings.js';
import {useNavigation} from '../../shell/navigation.js';
import {useKeys} from '../../shell/use-keys.js';
import type {Archive, Sitting} from '../../sitting.js';
import {loadReview} from '../review/load.js';
import {historyKeys} from './keys.js';
import {Preview, previewRoom} from './preview.js';
import {GameList, RecordTable, recordRows} from './tables.js';

type Props = {
	readonly sitting: Sitting;
	readonly archive: Archive;
	/** As they were read when the screen opened. */
	readonly games: readonly PastGame[];
	readonly onPlayOn: (snapshot: Snapshot) => void;
};

const fewestGameRows: number = 8;
const narrowestList: number = 34;

export function HistoryScreen({sitting, archive, onPlayOn, ...props}: Props): ReactElement {
	const {table, computer, inbox, analysed} = sitting;
	const {width, height} = pageRoom(useView().size);
	const {open, close} = useNavigation();
	const match = useWatched(table);
	const {warning} = useNews(inbox);
	const [games, setGames] = useState(props.games);
	const [index, go] = useState(0);
	const [turn, setTurn] = useState(0);

	const records = useMemo(() => recordsOf(games), [games]);
	const hasRecord = records.length > 0;
	const isRecordAbove = hasRecord && height - recordRows(records) >= fewestGameRows;
	const isBoardBeside = width >= narrowestList + previewRoom.width;
	// What has no room of its own takes turns with the list.
	const parts = [
		'games',
		...(hasRecord && !isRecordAbove ? ['record'] : []),
		...(games.length > 0 && !isBoardBeside ? ['board'] : []),
	];
	const part = parts[turn % parts.length];
	const page = height - (isRecordAbove ? recordRows(records) : 0);
	const listWidth = isBoardBeside ? width - previewRoom.width - 1 : width;
	const chosen = part === 'record' ? undefined : games[index];
	const canCarryOn =
		chosen && archive.mayGoOn?.(chosen) !== false && endingOf(chosen) && !matchWinnerOf(chosen);

	function review(played: PastGame): void {
		// Reviewing the game in play is as good as a hint. That saves it anew, and outdates the list.
		if (!endingOf(played) && isDeepStrictEqual(played.game, match.game)) {
			table.dispatch({type: 'hint', revision: match.revision});
			setGames(archive.pastGames());
		}

		open(loadReview({played, computer, analysed, onPlayOn, learner: sitting}));
	}

	function resume(game: PastGame): void {
		if (endingOf(game)) table.dispatch({type: 'open', snapshot: nextGame(game)});
		else archive.resume(game);
		close?.();
	}

	const keys = useKeys([
		...bind(historyKeys, {
			review: chosen && ((): void => review(chosen)),
			resume: chosen && !endingOf(chosen) ? (): void => resume(chosen) : undefined,
			carryOn: canCarryOn ? (): void => resume(chosen) : undefined,
			nextPart: parts.length > 1 ? parts[(turn + 1) % parts.length] : undefined,
			showNextPart: () => setTurn(turn + 1),
		}),
		...(chosen
			? bind(listKeys, {at: index, last: games.length - 1, page, go, label: 'choose'})
			: []),
	]);

	return (
		<Page
			title={chosen ? `History  ${index + 1} of ${games.length}` : 'History'}
			note={warning}
			keys={keys}
		>
			{games.length === 0 && <Text>No games yet.</Text>}
			{part === 'record' && <RecordTable records={records} />}
			<Box columnGap={1}>
				{part === 'games' && (
					<Box flexDirection="column" width={listWidth}>
						{isRecordAbove && <RecordTable records={records} />}
						<GameList {...{games, index}} width={listWidth} height={page} />
					</Box>
				)}
				{chosen && (isBoardBeside || part === 'board') && <Preview past={chosen} />}
			</Box>
		</Page>
	);
}
