import {Box} from 'ink';
import type {ReactElement} from 'react';
import {courseRules} from '../../../course/position-id.js';
import type {PagesTask} from '../../../study/programme.js';
import {drawBoard} from '../../kit/board/draw-board.js';
import {boardHeight, boardWidth, type Drawing, drawingsFor} from '../../kit/board/drawings.js';
import {Page, pageRoom} from '../../kit/page.js';
import {Paragraph, Picture, rowsOfParagraph} from '../../kit/text.js';
import {useView} from '../../runtime/view.js';
import {bind} from '../../shell/bindings.js';
import {useGuard} from '../../shell/use-bindings.js';
import {useKeys} from '../../shell/use-keys.js';
import {useNews} from '../../shell/use-news.js';
import {pageKeys} from './keys.js';
import {PagesScreen} from './pages-screen.js';
import {useBack} from './use-back.js';

type Props = {readonly task: PagesTask; readonly onDone: () => void};

const gap: number = 2;

function Boards({
	task,
	onDone,
	drawing,
	width,
}: Props & {drawing: Drawing; width: number}): ReactElement {
	const {theme} = useView();
	const keys = useKeys(bind(pageKeys, {next: onDone, back: undefined}), {onBack: useBack()});
	return (
		<Page title={task.title} note={useNews().warning} keys={keys}>
			<Box columnGap={gap}>
				{task.pages.map(({board, marks, text}) => (
					<Box key={text} flexDirection="column" width={width} rowGap={1}>
						<Picture lines={drawBoard(theme, drawing, {game: board, marks})} />
						<Paragraph>{text}</Paragraph>
					</Box>
				))}
			</Box>
		</Page>
	);
}

/** Pages side by side or, in a window with no room for that, one after the other. */
export function BesideScreen(props: Props): ReactElement {
	const {pages} = props.task;
	const {theme, size} = useView();
	const room = pageRoom(size);
	const width = Math.floor((room.width + gap) / pages.length) - gap;
	const wordRows = 1 + Math.max(...pages.map(({text}) => rowsOfParagraph(text, width)));
	const drawing = drawingsFor(theme).find(
		each =>
			boardWidth(each, courseRules) <= width &&
			boardHeight(each, courseRules) + wordRows <= room.height,
	);
	// It comes unasked, after a move.
	useGuard(true);
	return drawing ? <Boards {...{...props, drawing, width}} /> : <PagesScreen {...props} />;
}
