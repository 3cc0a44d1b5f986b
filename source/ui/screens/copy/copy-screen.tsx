import {Box, Text} from 'ink';
import type {ReactElement} from 'react';
import {analysisInWords} from '../../../study/analysis-text.js';
import {Page, pageRoom} from '../../kit/page.js';
import {useScroll} from '../../kit/use-scroll.js';
import {useSelectableText} from '../../kit/use-selectable-text.js';
import {useView} from '../../runtime/view.js';
import type {ScreenProps} from '../../shell/routes.js';
import {useKeys} from '../../shell/use-keys.js';

type Props = ScreenProps['copy'];

/** A position and its lines, as text that every command reads back. */
export function CopyScreen({shown, variations}: Props): ReactElement {
	const scroll = useScroll(pageRoom(useView().size).height);
	useSelectableText();
	return (
		<Page title="Select and copy" note={scroll.note} keys={useKeys(scroll.keys)}>
			<Box {...scroll.box} flexDirection="column" gap={1}>
				{analysisInWords(shown, variations).map(paragraph => (
					<Text key={paragraph}>{paragraph}</Text>
				))}
			</Box>
		</Page>
	);
}
