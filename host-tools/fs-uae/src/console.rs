//! FS-UAE's console debugger, which runs the Amiga for so many scan lines, and reads and writes its memory.

use std::fs;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use crate::error::{Error, Result, at};
use crate::machine::{check_display, installed_fs_uae};
use crate::{CONFIG_FILE, HiddenDisplay, Settings, tethered, write_config};

/// Only a hung emulator takes this long to answer.
const PATIENCE: Duration = Duration::from_secs(180);
/// Seconds for each try. About one start in a hundred never answers the key that breaks in.
const START_PATIENCE: [u64; 4] = [15, 30, 60, 120];
const PROMPT: &str = "\n>";

const SETTINGS: [(&str, &str); 3] = [
    ("console_debugger", "1"),
    ("logs_dir", "$CONFIG/logs"),
    // It holds the entry through which the Amiga can call the debugger.
    ("uae_boot_rom_uae", "min"),
];
const HIDDEN_SETTINGS: [(&str, &str); 12] = [
    ("base_dir", "$CONFIG"),
    ("keyboard_key_pause", "action_enter_debugger"),
    ("keyboard_key_f9", "action_warp"),
    ("keyboard_key_f10", "action_screenshot"),
    ("screenshots_output_dir", "shots"),
    ("screenshots_output_mask", "1"),
    // Software OpenGL costs by the pixel. Screenshots do not come from the window.
    ("window_width", "32"),
    ("window_height", "32"),
    // With the two alike, each picture is copied and not converted.
    ("video_format", "rgba"),
    ("texture_format", "rgba8"),
    ("video_sync", "0"),
    ("initial_input_grab", "0"),
];

/// A running FS-UAE, which ends when this is dropped.
pub struct Console {
    emulator: Child,
    input: ChildStdin,
    output: Receiver<String>,
    unread: String,
    folder: PathBuf,
    display: Option<HiddenDisplay>,
}

/// What the debugger prints when the Amiga stops.
pub struct Stop(String);

impl Stop {
    /// Such as `D0`, `A7` or `USP`.
    pub fn register(&self, name: &str) -> Option<u32> {
        let mut words = self.0.split_whitespace().skip_while(|word| *word != name);
        u32::from_str_radix(words.nth(1)?, 16).ok()
    }

    /// The address of the next instruction.
    pub fn pc(&self) -> Option<u32> {
        let instruction = self.0.rsplit_once("\nNext PC")?.0.lines().next_back()?;
        u32::from_str_radix(instruction.get(..8)?, 16).ok()
    }

    /// Whether no task had work to do.
    pub fn is_idle(&self) -> bool {
        self.0.contains("STP=1")
    }

    /// Whether the CPU was in an interrupt, or deep in Exec.
    pub fn is_supervisor(&self) -> bool {
        self.0.contains(" S=1")
    }
}

impl Console {
    /// Starts the machine, in a window or on a display of its own. It runs until the Amiga calls the
    /// debugger. `preload` is a library for `LD_PRELOAD`.
    pub fn start(
        folder: &Path,
        settings: &Settings,
        is_hidden: bool,
        preload: Option<&str>,
    ) -> Result<Self> {
        let program = installed_fs_uae()?;
        let mut settings = settings.clone();
        settings.extend(SETTINGS);
        let mut command = tethered(&program, "KILL");
        let display = is_hidden.then(HiddenDisplay::start).transpose()?;
        match &display {
            Some(display) => {
                settings.extend(HIDDEN_SETTINGS);
                display.take_in(command.env("HOME", folder));
            }
            None => check_display()?,
        }
        write_config(folder, &settings)?;
        for name in ["shots", "logs"] {
            fs::create_dir_all(folder.join(name)).map_err(at(folder))?;
        }
        // Every stop logs 200 lines.
        #[cfg(unix)]
        drop(std::os::unix::fs::symlink(
            "/dev/null",
            folder.join("logs/fs-uae.log.txt"),
        ));
        let mut emulator = command
            .arg(CONFIG_FILE)
            .current_dir(folder)
            .envs(preload.map(|library| ("LD_PRELOAD", library)))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .map_err(at(&program))?;
        let (input, mut stdout) = emulator
            .stdin
            .take()
            .zip(emulator.stdout.take())
            .expect("both are pipes");
        // A pipe cannot be read with a time-out, and a channel can.
        let (sender, output) = mpsc::channel();
        thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(count @ 1..) = stdout.read(&mut buffer) {
                _ = sender.send(String::from_utf8_lossy(&buffer[..count]).into_owned());
            }
        });
        Ok(Self {
            emulator,
            input,
            output,
            unread: String::new(),
            folder: folder.into(),
            display,
        })
    }

    /// Starts a hidden machine at full speed, and stops it early in its ROM's start-up.
    pub fn start_stopped(
        folder: &Path,
        settings: &Settings,
        preload: Option<&str>,
    ) -> Result<Self> {
        for seconds in START_PATIENCE {
            let (mut console, started) = (
                Self::start(folder, settings, true, preload)?,
                Instant::now(),
            );
            // No option starts the debugger, so its key is pressed until the emulator is ready to notice.
            while started.elapsed().as_secs() < seconds {
                if console.poll(Duration::from_millis(100))?.is_some() {
                    console.key("key", "F9")?;
                    return Ok(console);
                }
                console.key("key", "Pause")?;
            }
        }
        Err(Error::Stuck("start"))
    }

    /// As [`HiddenDisplay::key`]. A machine in a window gets no keys from us.
    pub fn key(&self, action: &str, key: &str) -> Result<()> {
        self.display
            .iter()
            .try_for_each(|display| display.key(action, key))
    }

    /// Waits for the Amiga to stop, unless FS-UAE says nothing for so long.
    pub fn poll(&mut self, patience: Duration) -> Result<Option<Stop>> {
        loop {
            if let Some(end) = self.unread.find(PROMPT) {
                return Ok(Some(Stop(
                    self.unread.drain(..end + PROMPT.len()).collect(),
                )));
            }
            match self.output.recv_timeout(patience) {
                Ok(text) => self.unread += &text,
                Err(RecvTimeoutError::Timeout) => return Ok(None),
                Err(RecvTimeoutError::Disconnected) => return Err(self.ending()),
            }
        }
    }

    fn ending(&mut self) -> Error {
        // One that has no code was ended by a signal, as by the user's Ctrl-C.
        match self.emulator.wait() {
            Ok(status) if status.code().is_some_and(|code| code != 0) => Error::Failed(status),
            _ => Error::Closed,
        }
    }

    /// Gives commands, each on a line, and does not wait.
    pub fn tell(&mut self, commands: &str) -> Result<()> {
        self.input
            .write_all(commands.as_bytes())
            .map_err(|_| self.ending())
    }

    /// Gives commands, each on a line, and returns the answer to the last.
    pub fn ask(&mut self, commands: &str) -> Result<Stop> {
        let mut answer = None;
        self.tell(commands)?;
        for _ in commands.lines() {
            answer = Some(self.poll(PATIENCE)?.ok_or(Error::Stuck("answer"))?);
        }
        Ok(answer.unwrap_or(Stop(String::new())))
    }

    /// Runs for so many scan lines.
    pub fn run(&mut self, lines: u32) -> Result<Stop> {
        self.ask(&format!("fs {lines}\n"))
    }

    pub fn read(&mut self, address: u32, length: u32) -> Result<Vec<u8>> {
        self.ask(&format!("S peek ${address:x} ${length:x}\n"))?;
        let path = self.folder.join("peek");
        fs::read(&path).map_err(at(&path))
    }

    pub fn write(&mut self, address: u32, bytes: &[u8]) -> Result<()> {
        // The debugger reads lines of under 100 characters.
        const PER_LINE: usize = 24;
        let mut commands = String::new();
        for (line, start) in bytes.chunks(PER_LINE).zip((address..).step_by(PER_LINE)) {
            commands += &format!("W ${start:x}");
            let (longs, rest) = line.as_chunks();
            commands.extend(
                longs
                    .iter()
                    .map(|&long| format!(" ${:x}.l", u32::from_be_bytes(long))),
            );
            commands.extend(rest.iter().map(|byte| format!(" ${byte:x}.b")));
            commands.push('\n');
        }
        self.ask(&commands).map(drop)
    }

    pub fn motor_is_on(&mut self) -> Result<bool> {
        Ok(self.ask("c\n")?.0.contains("drive 0 motor  on"))
    }

    /// What the monitor of a hidden machine shows, as a PNG file. The Amiga runs on meanwhile, in steps
    /// of so many frames, in each of which FS-UAE must draw one.
    pub fn photograph(&mut self, frames: u32) -> Result<Vec<u8>> {
        const PNG_END: &[u8] = b"IEND\xae\x42\x60\x82";
        const LINES: u32 = 313;
        self.run((frames + 1) * LINES)?;
        self.key("key", "F10")?;
        let shots = self.folder.join("shots");
        for _ in 0..500 {
            // FS-UAE saves it when it next draws.
            self.run(frames * LINES)?;
            thread::sleep(Duration::from_millis(20));
            for file in fs::read_dir(&shots)
                .map_err(at(&shots))?
                .flatten()
                .map(|file| file.path())
            {
                let png = fs::read(&file).map_err(at(&file))?;
                if png.ends_with(PNG_END) {
                    return fs::remove_file(&file).map_err(at(&file)).map(|()| png);
                }
            }
        }
        Err(Error::Stuck("save a screenshot"))
    }

    /// Lets a stopped FS-UAE close its files properly.
    pub fn quit(&mut self) {
        if self.tell("q\n").is_ok() {
            while self.output.recv_timeout(PATIENCE).is_ok() {}
        }
    }
}

impl Drop for Console {
    fn drop(&mut self) {
        _ = self.emulator.kill();
        _ = self.emulator.wait();
    }
}
