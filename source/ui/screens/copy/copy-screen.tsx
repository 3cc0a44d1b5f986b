import {Box, Text} from 'ink';
import type {ReactElement} from 'react';
import {gameInWords} from '../../../match/summary.js';
import {formatBoard} from '../../../notation/boards/format-board.js';
import type {Game} from '../../../rules/game.js';
import type {Variations} from '../../../study/variations.js';
import {Page, pageRoom} from '../../kit/page.js';
import {useScroll} from '../../kit/use-scroll.js';
import {useSelectableText} from '../../kit/use-selectable-text.js';
import {useView} from '../../runtime/view.js';
import {useKeys} from '../../shell/use-keys.js';

/** A position in two forms, either of which every command reads back. */
export function CopyScreen({
	shown,
	variations,
}: {
	shown: Game;
	variations: Variations;
}): ReactElement {
	const position = {game: shown, setUp: variations.floor};
	const scroll = useScroll(pageRoom(useView().size).height);
	useSelectableText();
	return (
		<Page title="Select and copy" note={scroll.note} keys={useKeys(scroll.keys)}>
			<Box {...scroll.box} flexDirection="column" gap={1}>
				<Text>{gameInWords(position).trimEnd()}</Text>
				<Text>{formatBoard(position.game)}</Text>
			</Box>
		</Page>
	);
}
