pragma ComponentBehavior: Bound
import QtQuick
import RebalanceLab

// Compare, sweep and advice for the run in `lab`.
Item {
    id: root

    enum Page {
        Compare,
        Sweep,
        Advice,
        Find
    }

    required property Lab lab
    required property Document document
    readonly property alias question: question
    property int page: WhatIfScreen.Page.Compare
    // The run that is in view, for exports and presenting.
    readonly property Lab shownLab: (page === WhatIfScreen.Page.Sweep || page === WhatIfScreen.Page.Find || inView.names.length === 0 ? null : inView.labOf(leading)) ?? lab
    readonly property Comparison inView: page === WhatIfScreen.Page.Advice ? proof : question.comparison
    property int leading

    signal notice(string text)

    Component.onCompleted: body.active = visible
    onVisibleChanged: body.active = body.active || visible

    WhatIf {
        id: question

        active: root.visible
        plans: root.document.plans

        onFound: root.page = WhatIfScreen.Page.Compare
        onOpened: name => root.notice(qsTr("The sandbox now shows “%1”.").arg(name))
    }
    Comparison {
        id: proof
    }
    Shortcut {
        enabled: root.visible
        sequence: "Ctrl+Z"

        onActivated: question.undo()
    }
    Shortcut {
        enabled: root.visible
        sequences: ["Ctrl+Shift+Z", "Ctrl+Y"]

        onActivated: question.redo()
    }
    // Built at the first visit, which keeps it out of the program's start.
    When {
        id: body

        WhatIfBody {
            anchors.fill: parent
            document: root.document
            lab: root.lab
            page: root.page
            risk: proof
            whatIf: question

            onLeadingChanged: root.leading = leading
            onNotice: text => root.notice(text)
            onPageChosen: chosen => root.page = chosen
        }
    }

    function showAdvice(): void {
        page = WhatIfScreen.Page.Advice;
    }
}
