package winline

import org.junit.jupiter.api.io.TempDir
import java.io.File
import kotlin.test.AfterTest
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertIs
import kotlin.test.assertNotNull
import kotlin.test.assertNull
import kotlin.test.assertTrue

class AppTest {
    @TempDir
    lateinit var folder: File

    private var nowMs = 0uL

    private val opened = mutableListOf<WinlineApp>()

    private fun open() =
        WinlineApp.open(folder.path, seed = 7, hasStore = false).also {
            opened += it
            it.send(Event.Foreground)
        }

    /** Closing waits for the thread that syncs saves, which would race with the folder's removal. */
    @AfterTest
    fun closeApps() = opened.forEach { it.close() }

    private fun WinlineApp.send(event: Event): List<Effect> = handle(event, nowMs)

    /** Sends an event, and does all the thinking and waiting that follows from it. */
    private fun WinlineApp.settle(event: Event) {
        for (effect in send(event)) {
            if (effect is Effect.Work) {
                runWork(effect.id)
                settle(Event.WorkDone(effect.id))
            } else if (effect is Effect.Wake) {
                nowMs += effect.afterMs
                settle(Event.Tick)
            }
        }
    }

    private fun openOnTheBoard() =
        open().apply {
            listOf("preset-tic-tac-toe", "start-play").forEach { settle(Event.Press(it)) }
            settle(Event.BoardResized(360f, 360f))
        }

    @Test
    fun `taps play a whole game against a bot`() {
        val app = openOnTheBoard()
        repeat(5) {
            app.targets().firstOrNull { it.isPlayable }?.rect?.let {
                app.settle(Event.BoardTapped(it.x + it.width / 2, it.y + it.height / 2))
            }
        }
        assertNotNull(app.currentMatch()?.winners())
        assertTrue(app.moves().size >= 5)
        assertEquals("play-rematch", assertIs<ScreenContent.Play>(app.view().content).mainAction?.id)
    }

    @Test
    fun `the still layer is sent once`() {
        val app = openOnTheBoard()
        val first = app.frame(nowMs, 0u)
        assertTrue(assertNotNull(first.still).isNotEmpty())
        assertNull(app.frame(nowMs, first.revision).still)
    }

    @Test
    fun `a tile has a picture, and an unknown key has none`() {
        val app = open()
        val shelf = assertIs<ScreenContent.Home>(app.view().content).shelves.first()
        assertEquals(96f, app.picture(shelf.tiles.first().picture, 96f)?.width)
        assertNull(app.picture("no such key", Float.NaN))
    }

    @Test
    fun `shutting down drops the bot's move, and a bookmark brings the game back`() {
        val app = openOnTheBoard()
        val effects = app.send(Event.MoveNamed("b2"))
        assertContains(effects, Effect.Sound(Cue.MOVE))
        val work = effects.filterIsInstance<Effect.Work>().single()
        app.shutDown()
        app.runWork(work.id)
        nowMs += 10_000u
        assertEquals(emptyList(), app.send(Event.WorkDone(work.id)))
        assertEquals(listOf("b2"), app.moves())

        val again = open()
        again.settle(Event.Restore(app.bookmark()))
        assertEquals(2, again.moves().size)
    }
}
