import {Box, Text} from 'ink';
import {type ReactElement, useMemo, useState} from 'react';
import {endingOf} from '../../../match/ending.js';
import {type PastGame, recordsOf} from '../../../match/history.js';
import {matchWinnerOf, nextGame} from '../../../match/match.js';
import {listKeys} from '../../kit/list-keys.js';
import {Page, pageRoom} from '../../kit/page.js';
import {useScroll} from '../../kit/use-scroll.js';
import {useView} from '../../runtime/view.js';
import {bind} from '../../shell/bindings.js';
import {useNavigation} from '../../shell/navigation.js';
import type {ScreenProps} from '../../shell/routes.js';
import {useServices} from '../../shell/services.js';
import {useKeys} from '../../shell/use-keys.js';
import {useNews} from '../../shell/use-news.js';
import {GameList} from './game-list.js';
import {historyKeys} from './keys.js';
import {Preview, previewWidthFor} from './preview.js';
import {Records, recordRows} from './records.js';
import {useGames} from './use-games.js';

type Props = ScreenProps['history'];

const fewestGameRows: number = 8;
const narrowestList: number = 34;

export function HistoryScreen({onPlayOn}: Props): ReactElement {
	const {table, archive} = useServices();
	const {width, height} = pageRoom(useView().size);
	const {open, close} = useNavigation();
	const {warning} = useNews();
	const {games, isWhole, countHint} = useGames(archive);
	const {timeZone} = useView().settings;
	const [index, go] = useState(0);
	const [turn, setTurn] = useState(0);

	const scroll = useScroll(height);

	const records = useMemo(() => recordsOf(games), [games]);
	const hasRecord = records.length > 0;
	const isRecordAbove = hasRecord && height - recordRows(records) >= fewestGameRows;
	const previewWidth = useMemo(() => previewWidthFor(games), [games]);
	const isBoardBeside = width >= narrowestList + previewWidth;
	// What has no room of its own takes turns with the list.
	const parts = [
		'games',
		...(hasRecord && !isRecordAbove ? ['record'] : []),
		...(games.length > 0 && !isBoardBeside ? ['board'] : []),
	];
	const part = parts[turn % parts.length];
	const page = height - (isRecordAbove ? recordRows(records) : 0);
	const listWidth = isBoardBeside ? width - previewWidth - 1 : width;
	const chosen = part === 'record' ? undefined : games[index];
	// A game against someone at another terminal is not one to go on with alone.
	const own = chosen?.ownColour ? undefined : chosen;

	function review(played: PastGame): void {
		if (!endingOf(played)) countHint(played);
		open('review', {played, you: played.ownColour, onPlayOn});
	}

	function resume(game: PastGame): void {
		if (endingOf(game)) table.dispatch({type: 'open', snapshot: nextGame(game)});
		else archive.resume(game);
		close?.();
	}

	const keys = useKeys([
		...bind(historyKeys, {
			review: chosen && ((): void => review(chosen)),
			resume: own && !endingOf(own) ? (): void => resume(own) : undefined,
			carryOn: own && endingOf(own) && !matchWinnerOf(own) ? (): void => resume(own) : undefined,
			nextPart: parts.length > 1 ? parts[(turn + 1) % parts.length] : undefined,
			showNextPart: () => setTurn(turn + 1),
		}),
		...(chosen
			? bind(listKeys, {at: index, last: games.length - 1, page, go, label: 'choose'})
			: scroll.keys),
	]);

	return (
		<Page
			title={chosen ? `History  ${index + 1} of ${games.length}${isWhole ? '' : '+'}` : 'History'}
			note={
				warning ?? (chosen ? undefined : scroll.note) ?? (timeZone && `Times are for ${timeZone}.`)
			}
			keys={keys}
		>
			{games.length === 0 && <Text>No games yet.</Text>}
			{part === 'record' && (
				<Box {...scroll.box}>
					<Records records={records} />
				</Box>
			)}
			<Box columnGap={1}>
				{part === 'games' && (
					<Box flexDirection="column" width={listWidth}>
						{isRecordAbove && <Records records={records} />}
						<GameList {...{games, index, go}} width={listWidth} height={page} />
					</Box>
				)}
				{chosen && (isBoardBeside || part === 'board') && <Preview past={chosen} />}
			</Box>
		</Page>
	);
}
