import QtQuick
import RebalanceLab

// An entry of the window's menus. Its keys also work while the menu is closed.
MenuItem {
    id: root

    // Of strings. The first is shown.
    property var keys: []

    keyName: keys[0] ?? ""
    mnemonic: true

    // A closed menu is in no window, so from there the keys would get past a modal dialog.
    Item {
        parent: root.menu?.parent ?? null

        Shortcut {
            autoRepeat: false
            enabled: root.enabled
            sequences: root.keys

            onActivated: root.triggered()
        }
    }
}
