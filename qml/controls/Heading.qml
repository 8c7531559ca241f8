import QtQuick
import RebalanceLab

Label {
    font.weight: Font.Bold
}
