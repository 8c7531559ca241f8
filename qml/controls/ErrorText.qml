import QtQuick
import RebalanceLab

Note {
    Accessible.name: text
    Accessible.role: Accessible.AlertMessage
    color: Theme.danger
    visible: text !== ""
    wrapMode: Text.Wrap
}
