import {Box, Text} from 'ink';
import SelectInput from 'ink-select-input';
import {type ReactElement, useState} from 'react';
import {padEnd} from '../../../text/fit.js';
import {widthOf} from '../../../text/width.js';
import {useView} from '../../runtime/view.js';
import {useIsFocused} from '../../shell/navigation.js';
import {useBindings} from '../../shell/use-bindings.js';
import {windowStart} from '../layout.js';
import type {Extent} from '../page.js';
import {Styled} from '../text.js';
import type {Glyphs} from '../theme/glyphs.js';
import {useTextField} from '../use-text-field.js';
import {idOf, type MenuItem, type MenuState} from './use-menu.js';

/** The pointer and a space. */
export const pointerWidth: number = 2;

const widestSetting: number = 26;

type RowProps = {readonly isSelected?: boolean; readonly label: string};

export function MenuRow({isSelected, label}: RowProps): ReactElement {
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

function Typing({field}: {readonly field: NonNullable<MenuItem['field']>}): undefined {
	useBindings(useTextField(field));
}

/** The end of a long text is what is being typed. */
function lastColumns(text: string, width: number): string {
	return widthOf(text) <= width ? text : lastColumns([...text].slice(1).join(''), width);
}

export function labelOf(
	item: MenuItem,
	isSelected: boolean,
	width: number,
	glyphs: Glyphs,
): string {
	const {label, value, field} = item;
	const room = Math.min(width, widestSetting) - pointerWidth;
	if (field) {
		return `${label} ${lastColumns(field.text + (isSelected ? '_' : ''), room - label.length - 1)}`;
	}

	if (value === undefined) return label;
	const shown = glyphs.previous + value + glyphs.next;
	return padEnd(label, room - widthOf(shown)) + shown;
}

/** One item a row. It scrolls if it must. */
export function Menu({menu, width, height}: {readonly menu: MenuState} & Extent): ReactElement {
	const {items, index, point} = menu;
	const {glyphs} = useView().theme;
	const isFocused = useIsFocused();
	// SelectInput takes its place only on mounting, so it starts again if anything else moves it.
	const [select, setSelect] = useState({index, mounts: 0});
	if (select.index !== index) setSelect({index, mounts: select.mounts + 1});

	const field = items[index]?.field;
	const rows = Math.min(height, items.length);
	return (
		<Box height={rows} flexShrink={0} flexDirection="column" overflowY="hidden">
			{field && isFocused && <Typing field={field} />}
			<Box flexShrink={0} marginTop={-windowStart(index, items.length, rows)}>
				<SelectInput
					key={`${select.mounts} ${items.map(idOf).join()}`}
					items={items.map((item, value) => ({
						value,
						label: labelOf(item, value === index, width, glyphs),
					}))}
					initialIndex={index}
					isFocused={isFocused && !field}
					itemComponent={MenuRow}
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
