export interface MenuAction {
  id: string;
  label: string;
  /** Such as "Mod+Shift+Z", where Mod is Ctrl or, on a Mac, Command. */
  key?: string;
}

/** The actions in the menu bar, in groups. The window carries them out, and also lists them in its palette. */
export const MENUS = {
  File: [
    [
      { id: 'new', label: 'New project…', key: 'Mod+N' },
      { id: 'open', label: 'Open project…', key: 'Mod+O' },
      { id: 'close', label: 'Close project' },
    ],
    [
      { id: 'import-lexicon', label: 'Import a lexicon…', key: 'Mod+I' },
      { id: 'import-corpus', label: 'Import a corpus…', key: 'Mod+Shift+I' },
      { id: 'export', label: 'Export the lexicon…', key: 'Mod+E' },
    ],
    [
      { id: 'copy', label: 'Save a copy…', key: 'Mod+Shift+S' },
      { id: 'merge', label: 'Merge a colleague’s copy…' },
      { id: 'backups', label: 'Restore a backup…' },
    ],
  ],
  Edit: [
    [
      { id: 'undo', label: 'Undo', key: 'Mod+Z' },
      { id: 'redo', label: 'Redo', key: 'Mod+Shift+Z' },
    ],
    [{ id: 'name', label: 'Change my name…' }],
  ],
  View: [
    [
      { id: 'palette', label: 'Command palette', key: 'Mod+K' },
      { id: 'back', label: 'Go back', key: 'Alt+ArrowLeft' },
    ],
    [
      { id: 'theme-system', label: 'Theme: as the system' },
      { id: 'theme-light', label: 'Theme: light' },
      { id: 'theme-dark', label: 'Theme: dark' },
    ],
  ],
  Help: [
    [
      { id: 'guide', label: 'Help for this screen', key: 'F1' },
      { id: 'manual', label: 'The manual' },
      { id: 'shortcuts', label: 'Keyboard shortcuts', key: 'Mod+/' },
    ],
    [
      { id: 'cite', label: 'How to cite' },
      { id: 'diagnostics', label: 'Copy diagnostics' },
    ],
  ],
} as const satisfies Record<string, MenuAction[][]>;

export type MenuActionId = (typeof MENUS)[keyof typeof MENUS][number][number]['id'];
