import {Box} from 'ink';
import type {ReactElement} from 'react';
import type {LobbyScene, OpenChallenge, Visit} from '../../../protocol/visit.js';
import {wrap} from '../../../text/fit.js';
import {pointerWidth} from '../../kit/menu/menu.js';
import {describeBoard, useBoardItems} from '../../kit/menu/use-board-items.js';
import {type MenuItem, useMenu} from '../../kit/menu/use-menu.js';
import {Page, pageRoom} from '../../kit/page.js';
import {Styled} from '../../kit/text.js';
import {useView, useWatched} from '../../runtime/view.js';
import {useNavigation} from '../../shell/navigation.js';
import {useKeys} from '../../shell/use-keys.js';
import {answerQuestion, challengeQuestion, keysQuestion, levelQuestion} from './questions.js';
import {liveSections, type Section} from './rows.js';
import {SectionList} from './section-list.js';

type Props = {readonly visit: Visit; readonly scene: LobbyScene};

const fewestRows: number = 3;

export function LobbyScreen({visit, scene}: Props): ReactElement {
	const {terminal, size} = useView();
	const {width, height} = pageRoom(size);
	const {open, uncover} = useNavigation();
	const openHistory = (): void => open('history', {onPlayOn: visit.playComputer});

	const answer = (challenge: OpenChallenge): void =>
		open('question', answerQuestion(visit, challenge, uncover));

	const boardItems = useBoardItems(useWatched(visit.board), visit.board.setState);
	const choices: MenuItem[] = [
		{label: 'Play anyone', onChoose: visit.playAnyone},
		{label: 'Invite a friend', onChoose: visit.invite},
		{
			label: 'Challenge by name',
			onChoose: () => open('typed-answer', challengeQuestion(visit, uncover)),
		},
		{label: 'Join with a code', onChoose: visit.askForCode},
		{label: 'Play the computer', onChoose: () => open('question', levelQuestion(visit))},
		...boardItems,
		{label: 'Learn', onChoose: () => open('learn', {})},
		{label: 'History', onChoose: openHistory},
		{label: 'Settings', onChoose: () => open('guest-settings', {})},
		scene.isRemembered
			? {
					label: 'Link another computer',
					onChoose: () => open('link', visit.makeLinkCode()),
				}
			: undefined,
		scene.otherKeys.length > 0
			? {
					label: 'Unlink a computer',
					onChoose: () => open('question', keysQuestion(visit, scene.otherKeys, {open, uncover})),
				}
			: undefined,
		{label: 'Quit', onChoose: terminal.quit},
	].filter(item => item !== undefined);
	const {above, below} = liveSections(scene, {
		visit,
		width: width - pointerWidth,
		openHistory,
		openLeague: league => open('league', {league, name: scene.name}),
		answer,
	});
	const hasAbove = above.some(({items}) => items.length > 0);
	const sections: Section[] = [
		...above,
		{...(hasAbove && {heading: 'Menu'}), items: choices},
		...below,
	].filter(({items}) => items.length > 0);
	const menu = useMenu(sections.flatMap(({items}) => items));

	const chosen = menu.items[menu.index];
	const isOnBoard = chosen && boardItems.includes(chosen);
	const greeting = wrap(scene.notice ?? `Welcome, ${scene.name}.`, width).slice(
		0,
		height - fewestRows,
	);
	const gap = height > 10 ? 1 : 0;
	return (
		<Page
			title="Connect Four"
			note={isOnBoard ? describeBoard(visit.board.getState()) : undefined}
			keys={useKeys(menu.keys)}
		>
			<Box flexDirection="column" flexShrink={0} marginBottom={gap}>
				<Styled bold={scene.notice !== undefined}>{greeting.join('\n')}</Styled>
			</Box>
			<SectionList {...{sections, menu, width}} height={height - greeting.length - gap} />
		</Page>
	);
}
