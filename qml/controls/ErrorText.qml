import QtQuick
import RebalanceLab

Note {
    id: root

    color: Theme.danger
    visible: text !== ""
    wrapMode: Text.Wrap

    Announcement {
        text: root.text
    }
}
