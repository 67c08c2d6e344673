package org.scoresheet.app

import android.app.Activity
import android.content.Intent
import android.net.Uri
import android.os.Build
import android.view.View
import android.view.WindowInsetsController
import org.scoresheet.bindings.Outcome
import org.scoresheet.bindings.Phone

/** Tells the app what happens to its activity. It needs no NativeActivity, so it runs in tests. */
class Shell(
    private val activity: Activity,
) {
    private val documents = Documents(activity)
    val host: AndroidHost = AndroidHost(activity, documents) { phone.receive(it) }
    val phone: Phone = Phone(activity.filesDir.path, host)

    fun onCreate(isRestored: Boolean) {
        onConfigurationChanged()
        // The system hands the first intent over again when it brings a killed app back.
        val isRepeated = isRestored || activity.intent.flags and Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY != 0
        if (!isRepeated) receive(activity.intent)
    }

    fun onConfigurationChanged() {
        phone.setFontScale(activity.resources.configuration.fontScale)
        matchSystemBars()
    }

    /** In a split screen, another app is in view whichever has the focus. */
    fun onFocusChanged(hasFocus: Boolean) = phone.setPresent(hasFocus && !activity.isInMultiWindowMode)

    /** "Open with" and "share to". */
    fun receive(intent: Intent) {
        val files = filesOf(intent)
        files.forEach { documents.read(it, phone::receive) }
        if (files.isEmpty() && intent.action == Intent.ACTION_SEND) {
            intent.getCharSequenceExtra(Intent.EXTRA_TEXT)?.let { phone.receive(Outcome.Text(it.toString())) }
        }
    }

    // The typed getters need API 33.
    @Suppress("DEPRECATION")
    private fun filesOf(intent: Intent): List<Uri> =
        when (intent.action) {
            Intent.ACTION_VIEW -> listOf(intent.data)
            Intent.ACTION_SEND -> listOf(intent.extras?.get(Intent.EXTRA_STREAM))
            Intent.ACTION_SEND_MULTIPLE -> intent.extras?.get(Intent.EXTRA_STREAM) as? List<*>
            else -> null
        }.orEmpty().filterIsInstance<Uri>()

    // The theme sets the bars once, and the activity outlives a change to dark mode.
    @Suppress("DEPRECATION")
    private fun matchSystemBars() {
        val isLight = activity.resources.getBoolean(R.bool.is_light)
        val window = activity.window
        window.statusBarColor = activity.getColor(R.color.page)
        window.navigationBarColor = activity.getColor(R.color.page)
        // The theme sets these flags, and the controller alone does not clear them.
        val flags = View.SYSTEM_UI_FLAG_LIGHT_STATUS_BAR or View.SYSTEM_UI_FLAG_LIGHT_NAVIGATION_BAR
        val others = window.decorView.systemUiVisibility and flags.inv()
        window.decorView.systemUiVisibility = if (isLight) others or flags else others
        if (Build.VERSION.SDK_INT >= Build.VERSION_CODES.R) {
            val light =
                WindowInsetsController.APPEARANCE_LIGHT_STATUS_BARS or
                    WindowInsetsController.APPEARANCE_LIGHT_NAVIGATION_BARS
            window.decorView.windowInsetsController?.setSystemBarsAppearance(if (isLight) light else 0, light)
        }
    }
}
