import {Box, Text} from 'ink';
import SelectInput from 'ink-select-input';
import {type ReactElement, useState} from 'react';
import {padEnd} from '../../../text/fit.js';
import {widthOf} from '../../../text/width.js';
import {useView} from '../../runtime/view.js';
import {useIsFocused} from '../../shell/navigation.js';
import {windowStart} from '../layout.js';
import type {Room} from '../page.js';
import {Styled} from '../text.js';
import type {Glyphs} from '../theme/glyphs.js';
import {idOf, type MenuItem, type MenuState} from './use-menu.js';

/** The pointer and a space. */
export const pointerWidth: number = 2;

const widestSetting: number = 26;

type EntryProps = {readonly isSelected?: boolean; readonly label: string};

export function MenuEntry({isSelected, label}: EntryProps): ReactElement {
	const {glyphs} = useView().theme;
	if (!isSelected) return <Text wrap="truncate">{`  ${label}`}</Text>;
	return (
		<Text wrap="truncate">
			<Styled color="accent" bold>{`${glyphs.pointer} ${label}`}</Styled>
		</Text>
	);
}

/** The entry draws its own pointer. */
function NoIndicator(): undefined {}

function labelOf({label, value}: MenuItem, width: number, glyphs: Glyphs): string {
	if (value === undefined) return label;
	const shown = glyphs.previous + value + glyphs.next;
	return padEnd(label, Math.min(width, widestSetting) - pointerWidth - widthOf(shown)) + shown;
}

/** One item a row. It scrolls if it must. */
export function Menu({menu, width, height}: {readonly menu: MenuState} & Room): ReactElement {
	const {items, index, point} = menu;
	const {glyphs} = useView().theme;
	const isFocused = useIsFocused();
	// SelectInput takes its place only on mounting, so it starts again if anything else moves it.
	const [select, setSelect] = useState({index, mounts: 0});
	if (select.index !== index) setSelect({index, mounts: select.mounts + 1});

	const rows = Math.min(height, items.length);
	return (
		<Box height={rows} flexShrink={0} flexDirection="column" overflowY="hidden">
			<Box flexShrink={0} marginTop={-windowStart(index, items.length, rows)}>
				<SelectInput
					key={`${select.mounts} ${items.map(idOf).join()}`}
					items={items.map((item, value) => ({value, label: labelOf(item, width, glyphs)}))}
					initialIndex={index}
					isFocused={isFocused}
					itemComponent={MenuEntry}
					indicatorComponent={NoIndicator}
					onHighlight={({value}) => {
						setSelect({...select, index: value});
						point(value);
					}}
				/>
			</Box>
		</Box>
	);
}
