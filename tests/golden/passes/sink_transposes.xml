<?xml version="1.0" encoding="UTF-8"?>
<net name="g" version="11">
<layers>
<layer id="0" name="x" type="Parameter" version="opset1"><data shape="?,2,3,4" element_type="f32"/><output><port id="0" precision="FP32" names="x"><dim>-1</dim><dim>2</dim><dim>3</dim><dim>4</dim></port></output></layer>
<layer id="1" name="bias/Const_3" type="Const" version="opset1"><data element_type="f32" shape="1,2,1,1" offset="0" size="8"/><output><port id="0" precision="FP32"><dim>1</dim><dim>2</dim><dim>1</dim><dim>1</dim></port></output></layer>
<layer id="2" name="a" type="Add" version="opset1"><data auto_broadcast="numpy"/><input><port id="0" precision="FP32"><dim>-1</dim><dim>2</dim><dim>3</dim><dim>4</dim></port><port id="1" precision="FP32"><dim>1</dim><dim>2</dim><dim>1</dim><dim>1</dim></port></input><output><port id="2" precision="FP32"><dim>-1</dim><dim>2</dim><dim>3</dim><dim>4</dim></port></output></layer>
<layer id="3" name="r" type="Relu" version="opset1"><input><port id="0" precision="FP32"><dim>-1</dim><dim>2</dim><dim>3</dim><dim>4</dim></port></input><output><port id="1" precision="FP32"><dim>-1</dim><dim>2</dim><dim>3</dim><dim>4</dim></port></output></layer>
<layer id="4" name="c" type="Concat" version="opset1"><data axis="1"/><input><port id="0" precision="FP32"><dim>-1</dim><dim>2</dim><dim>3</dim><dim>4</dim></port><port id="1" precision="FP32"><dim>-1</dim><dim>2</dim><dim>3</dim><dim>4</dim></port></input><output><port id="2" precision="FP32"><dim>-1</dim><dim>4</dim><dim>3</dim><dim>4</dim></port></output></layer>
<layer id="5" name="p/Const_7" type="Const" version="opset1"><data element_type="i64" shape="4" offset="8" size="32"/><output><port id="0" precision="I64"><dim>4</dim></port></output></layer>
<layer id="6" name="p/Const_8" type="Const" version="opset1"><data element_type="i64" shape="4" offset="40" size="32"/><output><port id="0" precision="I64"><dim>4</dim></port></output></layer>
<layer id="7" name="p/Const_6" type="Const" version="opset1"><data element_type="f32" shape="" offset="72" size="4"/><output><port id="0" precision="FP32"></port></output></layer>
<layer id="8" name="p" type="Pad" version="opset12"><data pad_mode="constant"/><input><port id="0" precision="FP32"><dim>-1</dim><dim>4</dim><dim>3</dim><dim>4</dim></port><port id="1" precision="I64"><dim>4</dim></port><port id="2" precision="I64"><dim>4</dim></port><port id="3" precision="FP32"></port></input><output><port id="4" precision="FP32" names="y"><dim>-1</dim><dim>4</dim><dim>4</dim><dim>6</dim></port></output></layer>
<layer id="9" name="y/Result" type="Result" version="opset1" output_names="y"><input><port id="0" precision="FP32"><dim>-1</dim><dim>4</dim><dim>4</dim><dim>6</dim></port></input></layer>
<layer id="10" name="z/Const_1" type="Const" version="opset1"><data element_type="i64" shape="2" offset="80" size="16"/><output><port id="0" precision="I64"><dim>2</dim></port></output></layer>
<layer id="11" name="z" type="ReduceMean" version="opset1"><data keep_dims="false"/><input><port id="0" precision="FP32"><dim>-1</dim><dim>4</dim><dim>3</dim><dim>4</dim></port><port id="1" precision="I64"><dim>2</dim></port></input><output><port id="2" precision="FP32" names="z"><dim>-1</dim><dim>4</dim></port></output></layer>
<layer id="12" name="z/Result" type="Result" version="opset1" output_names="z"><input><port id="0" precision="FP32"><dim>-1</dim><dim>4</dim></port></input></layer>
</layers>
<edges>
<edge from-layer="0" from-port="0" to-layer="2" to-port="0"/>
<edge from-layer="1" from-port="0" to-layer="2" to-port="1"/>
<edge from-layer="2" from-port="2" to-layer="3" to-port="0"/>
<edge from-layer="3" from-port="1" to-layer="4" to-port="0"/>
<edge from-layer="0" from-port="0" to-layer="4" to-port="1"/>
<edge from-layer="4" from-port="2" to-layer="8" to-port="0"/>
<edge from-layer="5" from-port="0" to-layer="8" to-port="1"/>
<edge from-layer="6" from-port="0" to-layer="8" to-port="2"/>
<edge from-layer="7" from-port="0" to-layer="8" to-port="3"/>
<edge from-layer="8" from-port="4" to-layer="9" to-port="0"/>
<edge from-layer="4" from-port="2" to-layer="11" to-port="0"/>
<edge from-layer="10" from-port="0" to-layer="11" to-port="1"/>
<edge from-layer="11" from-port="2" to-layer="12" to-port="0"/>
</edges>
<rt_info><mo_version value="0.1.0"/></rt_info>
</net>
