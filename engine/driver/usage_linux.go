package driver

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"time"
)

// clockTick is the unit of times in /proc, on every architecture that Go supports.
const clockTick = 10 * time.Millisecond

// The fields of /proc/PID/stat, numbered as in proc(5).
const (
	stateField         = 3
	firstTimeField     = 14
	lastTimeField      = 17
	residentPagesField = 24
)

// treeUsage measures a process and its descendants. What cannot be read counts as nothing.
func treeUsage(pid int) usage {
	stat, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	// The fields follow the program's name, which is in parentheses and may hold anything.
	fields := strings.Fields(string(stat[strings.LastIndexByte(string(stat), ')')+1:]))
	if len(fields) <= residentPagesField-stateField {
		return usage{}
	}
	field := func(number int) int64 {
		value, _ := strconv.ParseInt(fields[number-stateField], 10, 64)
		return value
	}
	total := usage{memory: field(residentPagesField) * int64(os.Getpagesize())}
	for number := firstTimeField; number <= lastTimeField; number++ {
		total.processorTime += time.Duration(field(number)) * clockTick
	}
	threads, _ := os.ReadDir(fmt.Sprintf("/proc/%d/task", pid))
	for _, thread := range threads {
		dir := fmt.Sprintf("/proc/%d/task/%s/", pid, thread.Name())
		// These are the nanoseconds that it ran and waited.
		if times := readNumbers(dir + "schedstat"); len(times) >= 2 {
			total.waitTime += time.Duration(times[1])
		}
		for _, child := range readNumbers(dir + "children") {
			used := treeUsage(int(child))
			total.processorTime += used.processorTime
			total.waitTime += used.waitTime
			total.memory += used.memory
		}
	}
	return total
}

func readNumbers(file string) []int64 {
	var numbers []int64
	data, _ := os.ReadFile(file)
	for word := range strings.FieldsSeq(string(data)) {
		if number, err := strconv.ParseInt(word, 10, 64); err == nil {
			numbers = append(numbers, number)
		}
	}
	return numbers
}
