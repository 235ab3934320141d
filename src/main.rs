fn main() -> std::process::ExitCode {
    eggflip::run()
}
