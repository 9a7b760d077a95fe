#define DOCTEST_CONFIG_IMPLEMENT_WITH_MAIN
#include <doctest/doctest.h>

#include <iostream>

namespace {

/// Names each skipped test, and ends with a plain count that any tool can read.
class CountingListener : public doctest::IReporter {
public:
    explicit CountingListener(const doctest::ContextOptions& /*options*/) {}

    void test_case_skipped(const doctest::TestCaseData& test) override {
        // doctest also calls this for each test that a filter leaves out.
        if (!test.m_skip) return;
        ++skipped_;
        std::cout << "skipped, for want of ../shared: " << test.m_name << '\n';
    }
    void test_run_end(const doctest::TestRunStats& run) override {
        std::cout << run.numTestCasesPassingFilters - run.numTestCasesFailed << " passed, "
                  << run.numTestCasesFailed << " failed, " << skipped_ << " skipped\n";
    }

    void report_query(const doctest::QueryData& /*query*/) override {}
    void test_run_start() override {}
    void test_case_start(const doctest::TestCaseData& /*test*/) override {}
    void test_case_reenter(const doctest::TestCaseData& /*test*/) override {}
    void test_case_end(const doctest::CurrentTestCaseStats& /*stats*/) override {}
    void test_case_exception(const doctest::TestCaseException& /*exception*/) override {}
    void subcase_start(const doctest::SubcaseSignature& /*subcase*/) override {}
    void subcase_end() override {}
    void log_assert(const doctest::AssertData& /*check*/) override {}
    void log_message(const doctest::MessageData& /*message*/) override {}

private:
    int skipped_ = 0;
};

}  // namespace

REGISTER_LISTENER("counts", 1, CountingListener);
