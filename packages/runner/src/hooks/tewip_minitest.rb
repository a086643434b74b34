# Keeps the chosen tests, and writes each result as it comes. It is loaded before Bundler has chosen the versions of
# gems, so it requires none, and waits for the project to load Minitest.
module Tewip
  def self.choice
    @choice ||= JSON.parse(File.read(ENV.fetch("TEWIP_CHOICE"), encoding: "UTF-8"))
  end

  def self.text(value)
    value.to_s.dup.force_encoding("UTF-8").scrub
  end

  # A test that a class inherits belongs to the file of that class.
  def self.place_of(result)
    file, line = result.source_location
    return { file: File.expand_path(file), line: line } if file.end_with?("_test.rb")

    file, = Object.const_source_location(result.klass)
    file ? { file: File.expand_path(file) } : {}
  rescue NameError
    {}
  end

  def self.failure_of(failure)
    error = failure.error
    { type: error.class.name, message: text(error.message), stack: text(Array(error.backtrace).first(50).join("\n")) }
  end

  def self.entry_of(result)
    entry = { name: text(result.name), suite: [text(result.klass)], durationMs: result.time.to_f * 1000, **place_of(result) }
    return entry.merge(status: "skipped", skipReason: text(result.failure.message), failures: []) if result.skipped?

    entry.merge(status: result.failures.empty? ? "passed" : "failed", failures: result.failures.map { |each| failure_of(each) })
  end

  module Choosing
    def runnable_methods
      require "json"
      names, part = Tewip.choice.values_at("names", "text")
      super.select do |method|
        title = "#{name} #{method}"
        (names.nil? || names.include?(title)) && (part.nil? || title.tr("_", " ").include?(part.tr("_", " ")))
      end
    end
  end

  module Recording
    def start
      require "json"
      @tewip_entries = []
      @tewip_stream = File.open(ENV.fetch("TEWIP_RESULTS"), "a")
      @tewip_stream.sync = true
      super
    end

    def record(result)
      if @tewip_stream
        entry = Tewip.entry_of(result)
        @tewip_entries << entry
        @tewip_stream.write(JSON.generate(soFar: entry) + "\n")
      end
      super
    end

    def report
      @tewip_stream&.write(JSON.generate(all: @tewip_entries) + "\n")
      super
    end
  end

  # A Ruby that a test starts is left alone.
  if (ENV["TEWIP_RUBY_PID"] ||= Process.pid.to_s) == Process.pid.to_s
    name_of = Module.instance_method(:name)
    awaited = {
      "Minitest::CompositeReporter" => ->(type) { type.prepend(Recording) },
      "Minitest::Test" => ->(type) { type.singleton_class.prepend(Choosing) }
    }
    TracePoint.new(:class) do |point|
      awaited.delete(name_of.bind(point.self).call)&.call(point.self)
      point.disable if awaited.empty?
    end.enable
  end
end
