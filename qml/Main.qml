import QtQuick
import RebalanceLab

Window {
    id: root

    required property Lab lab
    // As Preferences kept it. What it lacks follows the window's size.
    property var lastLayout: ({})
    // In the order of Workbench.Place.
    readonly property var screenNames: ["sandbox", "what-if", "course", "sandbox"]
    readonly property var layout: ({
            "screen": screenNames[bench.screen],
            "setupShown": bench.sandboxShown,
            "chartsShown": bench.chartsShown,
            "lowerShare": bench.lowerShare,
            "dataTab": bench.dataTab,
            "protocolTab": bench.protocolTab
        })
    readonly property real textGrowth: 1 + Theme.textSize / 6
    readonly property string runName: (bench.document.fileName || lab.session.title) + (bench.document.modified ? " *" : "")

    color: Theme.background
    minimumHeight: Math.max(600, Math.min(600 * textGrowth, Screen.desktopAvailableHeight - 40))
    minimumWidth: Math.max(1024, Math.min(1024 * textGrowth, Screen.desktopAvailableWidth))
    title: bench.screen === Workbench.Course || bench.screen === Workbench.Recording ? "Rebalance Lab" : runName + " – Rebalance Lab"

    Component.onCompleted: {
        // A panel that is as the window's size would have it goes on following that.
        if (lastLayout.setupShown === !bench.sandboxShown)
            bench.sandboxShown = lastLayout.setupShown;
        if (lastLayout.chartsShown === !bench.chartsShown)
            bench.chartsShown = lastLayout.chartsShown;
        bench.lowerShare = lastLayout.lowerShare ?? bench.lowerShare;
        bench.dataTab = lastLayout.dataTab ?? 0;
        bench.protocolTab = lastLayout.protocolTab ?? 0;
    }
    onClosing: keepLayout()
    onHeightChanged: keeping.restart()
    onLayoutChanged: keeping.restart()
    onWidthChanged: keeping.restart()

    Workbench {
        id: bench

        height: root.height
        keepsProgress: true
        lab: root.lab
        screen: Math.max(0, root.screenNames.indexOf(root.lastLayout.screen))
        width: root.width
    }
    Timer {
        id: keeping

        interval: 500

        onTriggered: root.keepLayout()
    }

    function keepLayout(): void {
        Preferences.keepLayout(layout);
        if (visibility === Window.Windowed)
            Preferences.keepLayout({"width": width, "height": height, "maximized": false});
        else if (visibility === Window.Maximized)
            Preferences.keepLayout({"maximized": true});
    }
}
