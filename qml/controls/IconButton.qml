import QtQuick
import RebalanceLab

// Its text is its tip and its accessible name.
Button {
    iconOnly: true
}
