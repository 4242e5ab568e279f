/** The table's shortcuts, which are those of the Windows game. */

function shortcut(key: string, withControl: boolean) {
  return (act: () => unknown) => (event: KeyboardEvent) => {
    const hasControl = event.ctrlKey || event.metaKey;
    const isOther = event.altKey || event.shiftKey || hasControl !== withControl;
    const isTyping = event.target instanceof Element && event.target.closest("dialog, input");
    if (event.key.toLowerCase() !== key || isOther || isTyping || event.repeat) return;
    event.preventDefault();
    act();
  };
}

export const onHintKey = shortcut("h", false);
export const onUndoKey = shortcut("z", true);
