import QtQuick
import RebalanceLab

// One tab of a TabbedPanel, whose button is called objectName + "Tab". Its page is built when it is first shown.
QtObject {
    default required property Component component
    required property string title
    property PanelPage page: null
}
