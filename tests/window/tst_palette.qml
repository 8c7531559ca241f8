import QtQuick
import QtTest
import RebalanceLab

TestCase {
    id: test

    // Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
    readonly property var visions: ({
            "normal vision": [[1, 0, 0], [0, 1, 0], [0, 0, 1]],
            "protanopia": [[0.152286, 1.052583, -0.204868], [0.114503, 0.786281, 0.099216], [-0.003882, -0.048116, 1.051998]],
            "deuteranopia": [[0.367322, 0.860646, -0.227968], [0.280085, 0.672501, 0.047413], [-0.011820, 0.042940, 0.968881]],
            "tritanopia": [[1.255528, -0.076749, -0.178779], [-0.078411, 0.930809, 0.147602], [0.004733, 0.691367, 0.303900]]
        })

    name: "Palette"

    function init_data() {
        return [{tag: "light", dark: false}, {tag: "dark", dark: true}];
    }

    function cleanup() {
        Theme.dark = false;
    }

    function linear(color) {
        return [color.r, color.g, color.b].map(c => c <= 0.04045 ? c / 12.92 : Math.pow((c + 0.055) / 1.055, 2.4));
    }

    function times(matrix, vector) {
        return matrix.map(row => row.reduce((sum, weight, index) => sum + weight * vector[index], 0));
    }

    // As WCAG 2 defines it.
    function contrast(one, other) {
        const [a, b] = [one, other].map(color => times([[0.2126, 0.7152, 0.0722]], linear(color))[0] + 0.05);
        return Math.max(a / b, b / a);
    }

    function oklab(color, vision) {
        const seen = times(vision, linear(color)).map(c => Math.min(1, Math.max(0, c)));
        const cones = times([[0.4122214708, 0.5363325363, 0.0514459929], [0.2119034982, 0.6806995451, 0.1073969566], [0.0883024619, 0.2817188376, 0.6299787005]], seen);
        return times([[0.2104542553, 0.7936177850, -0.0040720468], [1.9779984951, -2.4285922050, 0.4505937099], [0.0259040371, 0.7827717662, -0.8086757660]], cones.map(Math.cbrt));
    }

    function members() {
        return [0, 1, 2, 3, 4, 5, 6, 7].map(index => Theme.memberColor(index, Theme.dark));
    }

    function test_textHasContrast(row) {
        Theme.dark = row.dark;
        const check = (ink, ground, least, what) => verify(contrast(ink, ground) >= least, what + ": " + contrast(ink, ground));
        const meanings = ["accent", "rebalancing", "danger", "stable", "duplicate"];
        for (const ground of ["background", "surface", "sunken"]) {
            for (const ink of ["text", "muted"].concat(meanings))
                check(Theme[ink], Theme[ground], 4.5, ink + " on " + ground);
            members().forEach((color, index) => check(color, Theme[ground], 4.5, "member " + index + " on " + ground));
        }
        for (const meaning of meanings) {
            for (const ink of [meaning, "text", "muted"])
                check(Theme[ink], Theme[meaning + "Fill"], 4.5, ink + " on " + meaning + "Fill");
            check(Theme.inverse, Theme[meaning], 4.5, "inverse on " + meaning);
        }
        members().forEach((color, index) => check(Theme.inverse, color, 4.5, "inverse on member " + index));
        check(Theme.captionText, Theme.captionFill, 4.5, "the caption");
        check(Theme.outline, Theme.surface, 3, "a field's outline");
    }

    function test_noMemberLooksLikeAnotherOrLikeAMishap(row) {
        Theme.dark = row.dark;
        const seen = members().concat([Theme.duplicate, Theme.danger]).map(color => oklab(color, visions["normal vision"]));
        seen.forEach((a, one) => seen.slice(0, one).forEach((b, other) => {
            const distance = Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
            verify(distance >= 0.12, "colours " + other + " and " + one + ": " + distance);
        }));
    }

    // In Oklab, 0.02 is about the least difference that can be seen.
    function test_membersStayApartForTheColourBlind(row) {
        Theme.dark = row.dark;
        for (const vision in visions) {
            const seen = members().map(color => oklab(color, visions[vision]));
            seen.forEach((a, one) => seen.slice(0, one).forEach((b, other) => {
                        const distance = Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);
                        verify(distance >= 0.07, "members " + other + " and " + one + " under " + vision + ": " + distance);
                    }));
        }
    }
}
