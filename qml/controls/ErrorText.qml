import QtQuick
import RebalanceLab

Remark {
    id: root

    color: Theme.danger
    visible: text !== ""

    Announcement {
        text: root.text
    }
}
