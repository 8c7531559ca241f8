import QtQuick
import RebalanceLab

Label {
    color: Theme.muted
    font.pixelSize: Theme.smallText
}
