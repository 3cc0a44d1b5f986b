import {Box} from 'ink';
import {type ReactElement, useLayoutEffect, useMemo} from 'react';
import {resume} from '../../../match/resume.js';
import type {Entry, ListTask} from '../../../study/programme.js';
import {padEnd, shorten} from '../../../text/fit.js';
import {widthOf} from '../../../text/width.js';
import {drawBoard} from '../../kit/board/draw-board.js';
import {boardHeight, boardWidth, drawingsFor} from '../../kit/board/drawings.js';
import {Menu, pointerWidth} from '../../kit/menu/menu.js';
import {type MenuItem, useMenu} from '../../kit/menu/use-menu.js';
import {type Extent, Page, pageRoom} from '../../kit/page.js';
import {Paragraph, Picture, rowsOfParagraph} from '../../kit/text.js';
import {useView, useWatched} from '../../runtime/view.js';
import {useNavigation} from '../../shell/navigation.js';
import {useServices} from '../../shell/services.js';
import {useKeys} from '../../shell/use-keys.js';
import {useNews} from '../../shell/use-news.js';
import {useBack} from './use-back.js';

type Choice = MenuItem & Pick<Entry, 'note' | 'picture'>;

const gap: number = 2;
const narrowestDetail: number = 24;
const fewestMenuRows: number = 4;

function longestNote(choices: readonly Choice[], width: number): number {
	return Math.max(...choices.map(({note = ''}) => rowsOfParagraph(note, width)));
}

/** The note, and under it the largest picture that fits. */
function Detail(
	props: Extent & {readonly choice: Choice; readonly noteRows: number},
): ReactElement {
	const {choice, noteRows, width, height} = props;
	const {note, picture} = choice;
	const {theme} = useView();
	const drawing =
		picture &&
		drawingsFor(theme).find(
			each =>
				boardWidth(each, picture.board.rules) <= width &&
				boardHeight(each, picture.board.rules) + 1 + noteRows <= height,
		);
	return (
		<Box flexDirection="column" width={width} gap={1} flexShrink={0}>
			<Box height={noteRows} flexDirection="column">
				<Paragraph>{note}</Paragraph>
			</Box>
			{drawing && (
				<Picture lines={drawBoard(theme, drawing, {game: picture.board, marks: picture.marks})} />
			)}
		</Box>
	);
}

/** Statuses line up after the labels, which give way to them in a narrow window. */
function labelsOf(entries: readonly Entry[], room: number): string[] {
	const widest = (part: 'label' | 'status'): number =>
		Math.max(...entries.map(entry => widthOf(entry[part] ?? '')));
	const column = Math.min(widest('label') + 1, room - widest('status') - 1);
	return entries.map(({label, status}) =>
		status ? `${padEnd(shorten(label, column), column)} ${status}` : shorten(label, room),
	);
}

/** A command that opened on learning has no game below it, until one is asked for. */
function useWayOut(): MenuItem {
	const {table, archive} = useServices();
	const {close, replace} = useNavigation();
	function play(): void {
		const last = archive.lastGame();
		const resumed = last && resume(last);
		if (last && resumed?.isSameGame) archive.resume(last);
		else table.dispatch({type: 'open', snapshot: resumed?.snapshot ?? table.getState()});
		replace('game', {});
	}

	return close ? {label: 'Back', onChoose: close} : {label: 'Play a game', onChoose: play};
}

/** A menu, with what the chosen item is about beside it or, in a narrow window, just under it. */
export function ListScreen({task}: {readonly task: ListTask}): ReactElement {
	const {warning} = useNews();
	const {width, height} = pageRoom(useView().size);
	const {open} = useNavigation();
	const [back, wayOut] = [useBack(), useWayOut()];
	const progress = useWatched(useServices().progress);
	// biome-ignore lint/correctness/useExhaustiveDependencies: the list tells of the progress.
	const {title, entries, ...list} = useMemo(task.read, [progress]);
	const labels = labelsOf(entries, width - pointerWidth);
	const choices: Choice[] = [
		...entries.map((entry, index) => ({
			...entry,
			id: entry.label,
			label: labels[index] ?? '',
			onChoose: (): void => open(...entry.leadsTo),
		})),
		...(task.isHome ? [wayOut] : []),
	];
	const menu = useMenu(choices);
	const suggested = list.suggested ? entries.indexOf(list.suggested) : 0;
	// biome-ignore lint/correctness/useExhaustiveDependencies: the player may move the pointer away.
	useLayoutEffect(() => menu.point(suggested), [suggested]);

	const menuWidth = pointerWidth + Math.max(...choices.map(({label}) => widthOf(label)));
	const isBeside = width - menuWidth - gap >= narrowestDetail;
	const detailWidth = isBeside ? width - menuWidth - gap : width;
	const noteRows = longestNote(choices, detailWidth);
	const menuHeight = isBeside ? height : Math.max(fewestMenuRows, height - noteRows - 1);
	const choice = choices[menu.index];
	return (
		<Page
			title={title}
			note={warning}
			keys={useKeys(menu.keys, {onBack: task.isHome ? undefined : back})}
		>
			<Box flexDirection={isBeside ? 'row' : 'column'} columnGap={gap} rowGap={1}>
				<Box width={isBeside ? menuWidth : width} flexShrink={0}>
					<Menu menu={menu} width={width} height={menuHeight} />
				</Box>
				{choice && (
					<Detail {...{choice, noteRows}} width={detailWidth} height={isBeside ? height : 0} />
				)}
			</Box>
		</Page>
	);
}
